// A run that takes long to play through is never played in one call.

#include "cave/cave_file.hpp"
#include "game_support.hpp"

namespace rockfall {
namespace {

using ::testing::HasSubstr;

/// Its demons are walled in, so it is quick to play, and is reckoned to be slow.
Cave crowded() {
  const std::string demons(40, 'M');
  const std::string wall(40, '#');
  const std::string top = "P*X" + wall.substr(3);
  Cave cave = cave_of({top, wall, demons, demons, demons}, 1, max_cave_seconds);
  cave.name = "Crowded";
  return cave;
}

std::string slow_win(const std::string& last_line = "600000 R\n") {
  return write_run({}, crowded()) + "0 R\n" + last_line;
}

int slices_to_finish(Game& game) {
  int slices = 0;
  for (; game.thinking(); ++slices) game.think();
  return slices;
}

TEST(ALongRun, OpensInSlicesAndCanBeCancelled) {
  Visit game({crowded()});
  EXPECT_EQ(game.open_run(slow_win()), std::nullopt);
  EXPECT_EQ(game.screen(), Screen::opening);
  game.command(Command::back);
  EXPECT_FALSE(game.thinking());

  game.open_run(slow_win());
  EXPECT_GT(slices_to_finish(game), 100);
  EXPECT_EQ(game.status().playback.length_ms, 600'001);
}

TEST(ALongRun, TellsOfALateFault) {
  Visit game({crowded()});
  game.open_run(slow_win("600000 L\n600001 R\n"));
  think(game);
  EXPECT_EQ(game.screen(), Screen::title);
  EXPECT_TRUE(game.has_news());
  EXPECT_THAT(game.take_late_fault().value_or(Fault{}).message(), HasSubstr("line 7"));
}

TEST(ALongGame, IsResumedInSlicesAtTheSameMoment) {
  const auto store = new_store();
  store->texts["rockfall:game:1"] = SavedGame{"1", std::nullopt, slow_win("600000 U\n")}.text();
  Visit game({crowded()}, "1", store);
  EXPECT_GT(slices_to_finish(game), 100);
  EXPECT_EQ(game.screen(), Screen::paused);
  EXPECT_EQ(game.run().now(), 600'000);
}

TEST(ALongLink, IsPlayableWhileItsRunIsChecked) {
  Visit game({easy()});
  game.arrive_by_link(Challenge::link_to(Level::own(crowded()), *parse_run(slow_win(), crowded())));
  EXPECT_EQ(game.screen(), Screen::playing);
  EXPECT_FALSE(game.status().can_race);
  EXPECT_GT(slices_to_finish(game), 100);
  EXPECT_THAT(game.status().challenge, HasSubstr("Proved"));
}

}  // namespace
}  // namespace rockfall
