#include "play/timeline.hpp"

#include <map>

#include "cave/cave_file.hpp"
#include "play/replay.hpp"
#include "random_play.hpp"

namespace rockfall {
namespace {

Events ignored = Events::ignored();

/// Plays at random from where `timeline` stands, and notes the state first seen at each moment.
void play_on(Timeline& timeline, Dice& dice, int length_ms, std::map<int, Bytes>& seen) {
  const int end = timeline.run().now() + length_ms;
  while (timeline.run().board().playing() && timeline.run().now() < end) {
    if (dice.one_in(9)) timeline.survey(dice.below(400), ignored);
    if (timeline.run().can_step()) timeline.step(dice.direction(), ignored);
    timeline.wait_until(timeline.run().now() + 1 + dice.below(200), ignored);
    seen.try_emplace(timeline.run().now(), packed(timeline.run()));
  }
}

TEST(ATimeline, GivesAtAnyMomentTheStateFirstSeenThereAlsoAfterCuts) {
  int moments = 0;
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    const Cave cave = random_cave(dice);
    Timeline timeline(cave, {.seed = seed});
    std::map<int, Bytes> seen{{0, packed(timeline.run())}};
    for (int branch = 0; branch < 4; ++branch) {
      play_on(timeline, dice, 5000, seen);
      for (auto moment = seen.rbegin(); moment != seen.rend(); ++moment, ++moments) {
        ASSERT_EQ(packed(timeline.run_at(moment->first)), moment->second) << "seed " << seed;
      }
      const auto cut = std::next(seen.begin(), dice.below(static_cast<int>(seen.size())));
      timeline.seek(cut->first);
      ASSERT_EQ(packed(timeline.run()), cut->second) << "seed " << seed;
      seen.erase(std::next(cut), seen.end());
    }
  }
  EXPECT_GT(moments, 5000);
}

TEST(ARecording, ReplaysToTheSameStateTwiceThroughItsFile) {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    const Cave cave = random_cave(dice);
    Timeline timeline(cave, {.seed = seed});
    std::map<int, Bytes> seen;
    play_on(timeline, dice, 6000, seen);
    timeline.seek(dice.below(timeline.run().now() + 1));
    play_on(timeline, dice, 6000, seen);

    const RunFile file = *parse_run(write_run(timeline.recording(), cave), cave);
    EXPECT_EQ(packed(replay(cave, file)->run), packed(timeline.run())) << "seed " << seed;
    Timeline again(cave, file);
    again.seek(again.end() + 1);
    EXPECT_EQ(packed(again.run()), packed(timeline.run())) << "seed " << seed;
  }
}

TEST(ATimeline, IgnoresLinesThatGoBackInTimeOncePlayHasEnded) {
  const Cave cave = cave_of({"P*X"}, 1, 5);
  for (const auto& [second_step_at, outcome] :
       {std::pair{2000, Outcome::won}, std::pair{7000, Outcome::out_of_time}}) {
    RunFile file;
    for (const int at_ms : {1000, second_step_at, 0, 0, 10}) file.add_step(at_ms, Direction::right);
    ASSERT_FALSE(replay(cave, file)->illegal);

    Timeline timeline(cave, file);
    timeline.seek(timeline.end() + 1);
    EXPECT_EQ(timeline.run().board().outcome(), outcome);
    EXPECT_EQ(timeline.step_before(1500), 1000);
  }
}

TEST(ATimeline, StaysUntimedWhenWoundBackToBeforeItWasMadeSo) {
  Timeline timeline(cave_of({"P*X"}, 1, 2), {});
  timeline.wait_until(1500, ignored);
  timeline.note(&Assists::untimed);
  timeline.seek(100);
  timeline.wait_until(5000, ignored);
  EXPECT_TRUE(timeline.run().board().playing());
}

/// The player knocks on a wall as fast as is allowed.
std::size_t bytes_after(const Cave& cave, int minutes) {
  Timeline timeline(cave, {.assists = {.untimed = true}});
  while (timeline.run().now() < minutes * 60'000 && timeline.run().board().playing()) {
    timeline.step(Direction::up, ignored);
    timeline.wait_until(timeline.run().now() + step_ms, ignored);
  }
  EXPECT_TRUE(timeline.run().board().playing());
  return timeline.bytes();
}

TEST(RewindData, ForTenMinutesOfTheFullestCaveIsUnder4MB) {
  const std::string spirits(max_cave_side, 'G');
  const std::string first = "P#X" + spirits.substr(3);
  const std::string second = "##*" + spirits.substr(3);
  Rows rows(max_cave_side, spirits);
  rows[0] = first;
  rows[1] = second;
  EXPECT_LT(bytes_after(cave_of(rows), 10), 4'000'000);
}

TEST(RewindData, GrowsNoFasterThanTheRun) {
  const Cave cave = *parse_cave(read_project_file("levels/01-first-dig.cave"));
  const std::size_t ten_minutes = bytes_after(cave, 10);
  EXPECT_LE(ten_minutes, 10 * bytes_after(cave, 1));
  EXPECT_LE(bytes_after(cave, 100), 10 * ten_minutes);
}

}  // namespace
}  // namespace rockfall
