#include "app/machine.hpp"

#include "game_support.hpp"

namespace rockfall {
namespace {

TEST(TheShell, MayRestOnlyWhileNothingMovesOrIsAboutTo) {
  Machine machine(new_store());
  machine.frame(0);
  EXPECT_EQ(machine.rest_ms(), -1) << "the title needs no frames";

  machine.game().open_level("first-dig");
  machine.at(0).press(Direction::up);
  int rests = 0;
  for (int time = 10; time <= 2000; time += 10) {
    if (time == 1000) machine.at(time).release(Direction::up);
    const bool moved = (machine.frame(time) & (changed::pixels | changed::shift)) != 0;
    ASSERT_TRUE(machine.rest_ms() == 0 || (!moved && time >= 1000)) << time;
    ASSERT_LE(machine.rest_ms(), tick_ms - (time % tick_ms)) << "it would miss a tick";
    rests += machine.rest_ms() > 0 ? 1 : 0;
  }
  EXPECT_GT(rests, 70);
}

}  // namespace
}  // namespace rockfall
