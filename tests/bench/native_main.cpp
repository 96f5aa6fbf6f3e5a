// The workloads as a Google Benchmark suite.

#include <benchmark/benchmark.h>

#include <ctime>

#include "workloads.hpp"

namespace rockfall::bench {

double cpu_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + (static_cast<double>(now.tv_nsec) / 1e9);
}

namespace {

void measure(benchmark::State& state, const PlayRound& play_round) {
  std::int64_t items = 0;
  Round round;
  while (state.KeepRunning()) {
    round = play_round();
    state.SetIterationTime(round.seconds);
    items += round.items;
  }
  state.SetItemsProcessed(items);
  if (round.bytes > 0) state.counters["bytes"] = static_cast<double>(round.bytes);
}

void add_to_suite(const Workload& workload) {
  // The library calls this several times, as it works out how many rounds to play.
  auto run = [workload, play_round = PlayRound()](benchmark::State& state) mutable {
    if (!play_round) play_round = workload.prepare();
    measure(state, play_round);
  };
  benchmark::RegisterBenchmark(workload.name, run)->UseManualTime()->Unit(benchmark::kMicrosecond);
}

}  // namespace
}  // namespace rockfall::bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
  for (const auto& workload : rockfall::bench::workloads()) rockfall::bench::add_to_suite(workload);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
