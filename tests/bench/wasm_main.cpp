// The workloads under Node, reported in the part of Google Benchmark's JSON that scripts/bench.ts
// reads. An argument picks those whose names start with it.

#include <emscripten/em_js.h>

#include <cstdio>
#include <string_view>

#include "workloads.hpp"

// Emscripten's own clocks all tell wall time.
EM_JS(double, cpu_microseconds, (), {
  const usage = process.cpuUsage();
  return usage.user + usage.system;
})

namespace rockfall::bench {

double cpu_seconds() {
  return cpu_microseconds() / 1e6;
}

namespace {

constexpr double warm_up_seconds = 0.2;
constexpr double measured_seconds = 0.4;

Round play_for(double seconds, const PlayRound& play_round) {
  Round total;
  while (total.seconds < seconds) {
    const Round round = play_round();
    total.seconds += round.seconds;
    total.items += round.items;
    total.bytes = round.bytes;
  }
  return total;
}

void report(std::string_view prefix) {
  const char* separator = "";
  std::printf(R"({"benchmarks": [)");
  for (const Workload& workload : workloads()) {
    if (!workload.name.starts_with(prefix)) continue;
    const PlayRound play_round = workload.prepare();
    play_for(warm_up_seconds, play_round);  // until Node has optimised the code
    const Round total = play_for(measured_seconds, play_round);
    std::printf("%s\n", separator);
    std::printf(R"(  {"name": "%s", "items_per_second": %g, "bytes": %zu})", workload.name.c_str(),
                total.items / total.seconds, total.bytes);
    separator = ",";
  }
  std::printf("\n]}\n");
}

}  // namespace
}  // namespace rockfall::bench

int main(int argc, char** argv) {
  rockfall::bench::report(argc > 1 ? argv[1] : "");
}
