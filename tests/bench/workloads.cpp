#include "workloads.hpp"

#include <algorithm>

#include "cave/trace.hpp"
#include "caves.hpp"
#include "play/timeline.hpp"

namespace rockfall::bench {
namespace {

constexpr int long_run_ms = 10 * 60 * 1000;

template <class Work>
double seconds_for(Work work) {
  const double before = cpu_seconds();
  work();
  return cpu_seconds() - before;
}

/// Events are recorded and cleared, as on the page. Returns how many ops were applied.
int apply_ops(Board& board, std::span<const std::optional<Direction>> ops, Events& events) {
  int applied = 0;
  for (const auto& step : ops) {
    if (!board.playing()) break;
    if (step) {
      board.step(*step, events);
    } else {
      board.tick(events);
    }
    events.clear();
    ++applied;
  }
  return applied;
}

PlayRound play_cases(std::string_view group) {
  // One pass takes little longer than reading the clock does.
  constexpr std::size_t passes = 16;
  const std::vector<Case> cases = read_cases(group);
  Events events;
  std::vector<Board> starts;
  for (std::size_t index = 0; index < passes * cases.size(); ++index) {
    const Case& played = cases[index % cases.size()];
    Board board = starts.emplace_back(played.cave, played.seed);
    apply_ops(board, played.ops, events);
    require(snapshot(board) == played.last_snapshot, played.cave.name + " ends wrongly");
  }

  return [cases, starts, events, boards = starts]() mutable {
    boards = starts;
    Round round;
    round.seconds = seconds_for([&] {
      for (std::size_t index = 0; index < boards.size(); ++index) {
        round.items += apply_ops(boards[index], cases[index % cases.size()].ops, events);
      }
    });
    return round;
  };
}

/// The first ticks of a cave, while its rocks are falling, or until the demons have the player.
PlayRound play_ticks(const Cave& cave) {
  const std::vector<std::optional<Direction>> ticks(32);
  return [ticks, start = Board(cave, 0), events = Events()]() mutable {
    Board board = start;
    Round round;
    round.seconds = seconds_for([&] { round.items = apply_ops(board, ticks, events); });
    return round;
  };
}

/// A step as often as is legal.
RunFile long_run() {
  RunFile file;
  file.assists.untimed = true;
  file.end_ms = long_run_ms;
  for (int ms = 0; ms < long_run_ms; ms += step_ms) file.add_step(ms, directions[ms % 4]);
  return file;
}

void play_through(Timeline& timeline) {
  timeline.seek(long_run_ms);
  require(timeline.run().now() == long_run_ms, "the long run ends early");
}

/// A run that has just been opened must be played from its start, once.
PlayRound first_seek(const Cave& cave) {
  return [cave, file = long_run()] {
    Timeline timeline(cave, file);
    return Round{.seconds = seconds_for([&] { play_through(timeline); }), .items = 1};
  };
}

/// From the far end of the run, where the board is least alike.
double seconds_to_seek(Timeline& timeline, int ms) {
  timeline.seek(ms < long_run_ms / 2 ? long_run_ms : 0);
  return seconds_for([&] { timeline.seek(ms); });
}

/// Tries the last millisecond of every tick.
int slowest_moment(Timeline& timeline) {
  int slowest = 0;
  double longest = 0;
  for (int ms = tick_ms - 1; ms < long_run_ms; ms += tick_ms) {
    double seconds = seconds_to_seek(timeline, ms);
    // An interruption makes any seek look slow, so a record must be confirmed.
    for (int retry = 0; retry < 3 && seconds > longest; ++retry) {
      seconds = std::min(seconds, seconds_to_seek(timeline, ms));
    }
    if (seconds > longest) {
      longest = seconds;
      slowest = ms;
    }
  }
  return slowest;
}

PlayRound worst_seek(const Cave& cave) {
  Timeline timeline(cave, long_run());
  play_through(timeline);
  const int ms = slowest_moment(timeline);
  return [timeline, ms]() mutable {
    return Round{.seconds = seconds_to_seek(timeline, ms), .items = 1, .bytes = timeline.bytes()};
  };
}

Cave classic_cave() {
  return read_cases("the-gauntlet").front().cave;
}

}  // namespace

std::vector<Workload> workloads() {
  return {
      {"ops/classic", [] { return play_cases("classic"); }},
      {"ops/rubble", [] { return play_cases("rubble"); }},
      {"ops/haunt", [] { return play_cases("haunt"); }},
      {"ops/hall", [] { return play_cases("hall"); }},
      {"tick/busiest", [] { return play_ticks(busiest_cave()); }},
      {"tick/busiest_walled_off", [] { return play_ticks(busiest_cave_walled_off()); }},
      {"worst_seek/classic", [] { return worst_seek(walled_in(classic_cave())); }},
      {"worst_seek/busiest", [] { return worst_seek(busiest_cave_walled_off()); }},
      {"first_seek/classic", [] { return first_seek(walled_in(classic_cave())); }},
      {"first_seek/busiest", [] { return first_seek(busiest_cave_walled_off()); }},
  };
}

}  // namespace rockfall::bench
