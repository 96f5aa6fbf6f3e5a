#include "app/machine.hpp"
#include "game_support.hpp"
#include "support.hpp"

namespace rockfall {
namespace {

using enum Direction;

struct Input {
  int at_ms;
  Direction direction;
  bool pressed;
};

Input down_at(int ms, Direction direction) {
  return {ms, direction, true};
}

Input up_at(int ms, Direction direction) {
  return {ms, direction, false};
}

Cave field() {
  const std::string row(41, '.');
  std::string middle = row;
  middle[20] = 'P';
  Rows rows(41, row);
  rows[20] = middle;
  return cave_of(rows);
}

/// The steps that `inputs` lead to before `end_ms`, as `R0 R180`.
std::string steps_from(const std::vector<Input>& inputs, int end_ms = 1000) {
  SingleCave game(field());
  std::string steps;
  for (int now = 0; now < end_ms; ++now) {
    const Point before = game.run().board().player();
    for (const auto& [at_ms, direction, pressed] : inputs) {
      if (at_ms == now) pressed ? game.press(direction) : game.release(direction);
    }
    game.advance(1);
    if (game.run().board().player() == before) continue;
    steps.append(steps.empty() ? "" : " ")
        .append(1, step_letters[static_cast<int>(game.run().board().facing())])
        .append(std::to_string(now));
  }
  return steps;
}

TEST(APress, ShorterThan180MillisecondsIsExactlyOneStep) {
  for (const int length : {0, 1, 114, 115, 116, 130, 179}) {
    EXPECT_EQ(steps_from({down_at(7, right), up_at(7 + length, right)}), "R7") << length;
  }
}

TEST(APress, HeldRepeatsAfter180MillisecondsAndThenEvery115) {
  EXPECT_EQ(steps_from({down_at(0, left)}, 600), "L0 L180 L295 L410 L525");
}

TEST(APress, StepsAtTheFirstLegalMillisecondAndRepeatsFromItsOwnTime) {
  EXPECT_EQ(steps_from({down_at(0, up), up_at(10, up), down_at(100, left)}, 400),
            "U0 L115 L280 L395");
}

TEST(TwelveTapsOf130Milliseconds, AreTwelveSteps) {
  std::vector<Input> taps;
  for (int tap = 0; tap < 12; ++tap) {
    taps.insert(taps.end(), {down_at(tap * 170, right), up_at((tap * 170) + 130, right)});
  }
  EXPECT_EQ(std::ranges::count(steps_from(taps, 3000), 'R'), 12);
}

TEST(QuickTaps, QueueInOrderAndOneThatArrivesWhileTwoWaitIsDropped) {
  std::vector<Input> taps;
  int now = 0;
  for (const Direction direction : {right, down, left, up}) {
    taps.insert(taps.end(), {down_at(now, direction), up_at(now + 5, direction)});
    now += 20;
  }
  EXPECT_EQ(steps_from(taps), "R0 D115 L230");
}

TEST(QuickTaps, ThatOverlapAreStillOneStepEach) {
  EXPECT_EQ(steps_from({down_at(0, right), down_at(90, down), up_at(130, right), up_at(260, down)}),
            "R0 D115");
}

TEST(ATurn, MadeWhileWalkingSkipsTheWait) {
  EXPECT_EQ(steps_from({down_at(0, right), down_at(290, down), up_at(300, right)}, 600),
            "R0 R180 D295 D410 D525");
}

TEST(TheNewestDirection, WinsAndReleasingItReturnsToTheOneStillHeld) {
  for (const auto& [first, second, steps] :
       {std::tuple{right, up, "R0 R180 U295 U410 R525"}, {up, right, "U0 U180 R295 R410 U525"}}) {
    EXPECT_EQ(steps_from({down_at(0, first), down_at(200, second), up_at(450, second)}, 600),
              steps);
  }
}

TEST(AHeldDirection, DoesNotCarryIntoANewLifeOrAcrossAPauseOrTheMap) {
  ArcadeGame dying({cave_of({"P", ".", "M"})});
  dying.press(down);
  dying.advance(5000);
  EXPECT_EQ(dying.status().lives, 2);
  EXPECT_FALSE(dying.run().started());

  for (const Command command : {Command::pause, Command::map}) {
    SingleCave game(field());
    game.press(right);
    game.press(right);
    game.command(command);
    game.command(command);
    game.advance(1000);
    EXPECT_EQ(game.run().board().player(), (Point{21, 20}));
  }
}

TEST(Inputs, CountFromTheirOwnTimeHoweverFramesFall) {
  for (const double frame_ms : {4.17, 16.67, 33.3, 90.0}) {
    Machine machine(new_store());
    machine.game().arrive("first-dig");
    machine.frame(0);
    // Just under 180 ms, between fractions that round apart; then just long enough for three steps.
    std::vector<std::pair<double, bool>> inputs{
        {996.0, false}, {700.0, true}, {280.7, false}, {100.9, true}};
    for (int frame = 1; frame * frame_ms < 1500; ++frame) {
      for (; !inputs.empty() && inputs.back().first <= frame * frame_ms; inputs.pop_back()) {
        Game& game = machine.at(inputs.back().first);
        inputs.back().second ? game.press(right) : game.release(right);
      }
      machine.frame(frame * frame_ms);
    }
    EXPECT_EQ(machine.game().run().board().player().x, 2 + 1 + 3) << frame_ms;
  }
}

TEST(TheFirstFrameAfterALongPause, LosesNoTime) {
  Machine machine(new_store());
  machine.game().arrive("first-dig");
  machine.at(0).press(up);
  machine.at(0).command(Command::pause);
  machine.at(9000).command(Command::pause);
  machine.frame(9016);
  EXPECT_EQ(machine.game().run().now(), 16);
}

TEST(AStepFromStanding, IsDrawnInTheNextFrame) {
  Machine machine(new_store());
  machine.game().arrive("first-dig");
  machine.frame(0);
  EXPECT_EQ(machine.frame(16) & changed::pixels, 0);
  machine.at(31.9).press(right);
  EXPECT_NE(machine.frame(32) & changed::pixels, 0);
}

}  // namespace
}  // namespace rockfall
