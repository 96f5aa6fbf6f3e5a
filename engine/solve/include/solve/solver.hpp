#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "play/run.hpp"
#include "play/run_file.hpp"

namespace rockfall {

struct SolveOptions {
  /// The least time between the steps of a win. The first step need only be legal.
  int pace_ms = step_ms;
  /// All that the solver may hold. It is taken as needed, and half a MiB of it is working space.
  std::size_t memory_bytes = std::size_t{64} << 20;
  /// After a first win, keep looking for shorter ones.
  bool improve = false;
};

enum class Verdict : std::uint8_t {
  searching,
  won,
  impossible,  ///< Proved, for every legal timing and so for any pace.
  gave_up,     ///< Out of memory or of things to try, without a proof.
};

/// Looks for a win, and for a proof that there is none, a little at a time. See docs/solver.md.
/// The results depend on the total of work alone: not on its slicing, the clock or the compiler.
class Solver {
 public:
  /// `from` may be any position, at any millisecond.
  Solver(const Run& from, SolveOptions options);
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  /// Does that much more work, a unit being about a microsecond of native time.
  /// Any verdict but `searching` is final.
  Verdict expand(std::int64_t work);
  [[nodiscard]] std::int64_t work_done() const;

  /// With `improve`, this is so long before the verdict is `won`.
  [[nodiscard]] bool has_win() const;
  /// The best win so far, in world time.
  [[nodiscard]] const std::vector<Action>& steps() const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;  ///< Several boards: too much for the stack.
};

}  // namespace rockfall
