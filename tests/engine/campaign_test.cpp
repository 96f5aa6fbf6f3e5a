#include <set>

#include "app/stars.hpp"
#include "cave/cave_file.hpp"
#include "game_support.hpp"
#include "solve_support.hpp"

namespace rockfall {
namespace {

std::string file_of(const Level& level, const std::string& ending) {
  return read_project_file((level.number < 10 ? "levels/0" : "levels/") +
                           std::to_string(level.number) + '-' + level.id + ending);
}

TEST(TheBuiltInLevels, AreTheFilesWithTheirRuns) {
  std::vector<int> numbers;
  for (const Level& level : built_in_levels()) {
    numbers.push_back(level.number);
    EXPECT_EQ(level.cave, *parse_cave(file_of(level, ".cave")));
    const RunFile run = *parse_run(file_of(level, ".run"), level.cave);
    EXPECT_EQ(write_run({.actions = level.solution}, level.cave), write_run(run, level.cave));
    EXPECT_TRUE(wins(rockfall::Run(level.cave), run.actions)) << level.id;
  }
  std::vector<int> five_to_a_set(30);
  for (int index = 0; index < 30; ++index)
    five_to_a_set[index] = (index / 5 * 10) + (index % 5) + 1;
  EXPECT_EQ(numbers, five_to_a_set);
}

TEST(EachCaveOfTheCampaign, IsWonAtAHumanPaceInHalfItsTime) {
  const Catalogue catalogue(built_in_levels());
  for (const Level& level : catalogue.campaign()) {
    SCOPED_TRACE(level.id);
    EXPECT_TRUE(wins(rockfall::Run(level.cave), level.solution, 200));
    EXPECT_LE(level.solution.back().at_ms, level.cave.seconds * 500U);
    EXPECT_LT(par_ms(level), level.set() == 1 ? 60'000 : level.cave.seconds * 1000);
    EXPECT_NE(level.cave.hint, "");
  }
}

TEST(AHint, KnowsTheWayFromTheStartOfEveryBuiltInCave) {
  for (const Level& level : built_in_levels()) {
    Game game(built_in_levels(), new_store());
    game.open_level(level.id);
    game.command(Command::hint);
    think(game);
    game.command(Command::confirm);
    game.advance(level.cave.seconds * 1000);
    EXPECT_EQ(game.screen(), Screen::cleared) << level.id;
    EXPECT_THAT(game.summary().stars, ::testing::MatchesRegex("1[01]1")) << level.id;
  }
}

TEST(EachSet, HasItsOwnColours) {
  std::set<std::vector<Colour>> pictures;
  for (int set = 0; set <= 5; ++set) {
    Game game({{"classic", easy(), 1}, {"cave", cave_of({"#P.*X"}), (10 * set) + 2}}, new_store());
    game.open_level("cave");
    game.paint();
    pictures.emplace(game.frame().image.pixels().begin(), game.frame().image.pixels().end());
  }
  EXPECT_EQ(pictures.size(), 6);
}

/// One classic cave, and three of the campaign in which a second diamond lies off the way.
struct Campaign : Game {
  static std::vector<Level> levels() {
    RunFile run;
    for (const auto way : {Direction::down, Direction::up, Direction::right, Direction::right}) {
      run.add_step(200 * static_cast<int>(run.actions.size()), way);
    }
    const Cave cave = cave_of({"P*X", "*##"});
    return {{"classic", easy(), 1},
            {"first", cave, 11, run.actions},
            {"second", cave, 12, run.actions},
            {"last", cave, 21, run.actions}};
  }

  explicit Campaign(std::shared_ptr<Store> store = new_store()) : Game(levels(), std::move(store)) {
    arrive("");
  }
};

TEST(Stars, AreWonOneByOneAndKept) {
  const auto store = new_store();
  Campaign game(store);
  game.command(Command::confirm);
  tap(game, "R");
  game.advance(game.summary().par_ms);
  tap(game, "R");
  EXPECT_EQ(game.summary().stars, "200") << "on par is not under it";

  game.command(Command::restart);
  game.command(Command::hint);
  tap(game, "DURR");
  EXPECT_EQ(game.summary().stars, "211");

  game.command(Command::restart);
  tap(game, "RR");
  EXPECT_EQ(Campaign(store).cave_list()[1].stars, "212");
}

TEST(ANewPlayer, StartsInTheFirstSetWithArcadeOneCommandAway) {
  Campaign game;
  game.command(Command::confirm);
  EXPECT_EQ(std::pair(game.status().cave_id, game.status().arcade),
            std::pair(std::string("first"), false));

  game.command(Command::quit);
  game.command(Command::arcade);
  tap(game, "RR");
  game.advance(Game::cleared_ms);
  EXPECT_EQ(game.screen(), Screen::won) << "Arcade is the classic caves alone";
}

TEST(APauseInTheForest, OffersNothingOfACave) {
  Campaign game;
  game.command(Command::forest);
  game.command(Command::pause);
  EXPECT_FALSE(game.status().may_skip);
  EXPECT_FALSE(game.status().may_have_help);
}

TEST(AStuckPlayer, GoesOnAndComesBackToThatCaveLast) {
  Campaign game;
  game.command(Command::confirm);
  tap(game, "D");
  game.command(Command::skip);
  game.command(Command::quit);
  game.command(Command::confirm);
  tap(game, "RR");
  EXPECT_EQ(game.status().cave_id, "second");

  for (const std::string expected : {"last", "first", "classic"}) {
    game.command(Command::quit);
    game.command(Command::confirm);
    EXPECT_EQ(game.status().cave_id, expected);
    game.command(Command::restart);
    tap(game, "RR");
  }
}

}  // namespace
}  // namespace rockfall
