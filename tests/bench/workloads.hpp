#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace rockfall::bench {

/// What one round of a workload took, without its set-up.
struct Round {
  double seconds = 0;
  int items = 0;          ///< Ops, ticks or seeks.
  std::size_t bytes = 0;  ///< Held for rewinding.
};

using PlayRound = std::function<Round()>;

struct Workload {
  std::string name;
  /// May be slow, so it is called only for a workload that is wanted.
  std::function<PlayRound()> prepare;
};

/// The same work for the native and the wasm build.
std::vector<Workload> workloads();

/// The processor time used so far. Each build's `main` file supplies it.
double cpu_seconds();

}  // namespace rockfall::bench
