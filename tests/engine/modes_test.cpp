#include <map>

#include "game_support.hpp"
#include "random_play.hpp"

namespace rockfall {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;
using ::testing::HasSubstr;

constexpr Day monday = 2026y / 12 / 21;

struct Mode : Game {
  explicit Mode(std::string_view mode, std::shared_ptr<Store> store = new_store(),
                Day today = monday, std::uint32_t chance = 1)
      : Game(levels_of({easy()}), std::move(store)) {
    set_today(today);
    set_chance(chance);
    EXPECT_EQ(arrive_in(mode, "", true), "");
    rockfall::think(*this);
  }
};

void win_by_hint(Game& game) {
  game.command(Command::hint);
  think(game);
  game.command(Command::confirm);
  game.advance(1'000'000);
  ASSERT_EQ(game.screen(), Screen::cleared);
}

/// Walks a shortest way into the mouth that is `way` from the player.
void walk_into(Game& game, Point way) {
  const Whereabouts here = game.status().whereabouts;
  const Land land(here.seed);
  std::map<std::pair<int, int>, std::string> ways{{{0, 0}, ""}};
  std::vector<Point> queue{{}};
  for (std::size_t next = 0; !ways.contains({way.x, way.y}); ++next) {
    const Point from = queue.at(next);
    for (const char letter : step_letters) {
      const Point to = from + direction_of(letter).value_or(Direction::up);
      if (to != way && land.at(Spot{here.x, here.y} + to) != Ground::open) continue;
      if (ways.try_emplace({to.x, to.y}, ways[{from.x, from.y}] + letter).second)
        queue.push_back(to);
    }
  }
  for (const char letter : ways[{way.x, way.y}]) {
    tap(game, std::string(1, letter));
    game.advance(step_ms);
  }
  think(game);
}

TEST(TheForest, HasANewSeedOnEachVisitUnlessOneIsGivenAndStoresNothing) {
  const auto store = new_store();
  Mode game("forest", store);
  const std::uint32_t first = game.status().whereabouts.seed;
  game.command(Command::forest);
  EXPECT_NE(game.status().whereabouts.seed, first);
  EXPECT_EQ(game.arrive_in("forest", "4294967295"), "");
  EXPECT_EQ(game.status().whereabouts.seed, 4'294'967'295U);
  tap(game, "R");
  game.advance(500);
  EXPECT_EQ(game.player(), (Point{1, 0}));
  EXPECT_FALSE(game.animating());
  EXPECT_TRUE(store->texts.empty());
}

TEST(ABadModeOrSeed, LeavesTheTitleAndItsCause) {
  Mode game("forest");
  EXPECT_THAT(game.arrive_in("forest", "-1"), HasSubstr("seed"));
  EXPECT_THAT(game.arrive_in("jungle", ""), HasSubstr("no mode called \"jungle\""));
  EXPECT_EQ(game.screen(), Screen::title);
}

TEST(TheDailyCave, DependsOnTheDateAloneAndHardensThroughTheWeek) {
  EXPECT_EQ(Mode("daily").own_cave_text(), Mode("daily", new_store(), monday, 99).own_cave_text());
  EXPECT_NE(Mode("daily").own_cave_text(),
            Mode("daily", new_store(), monday + days{7}).own_cave_text());
  EXPECT_EQ(daily_order(monday).id, "daily-2026-12-21");
  for (int day = 1; day < 7; ++day) {
    EXPECT_GT(daily_order(monday + days{day}).difficulty,
              daily_order(monday + days{day - 1}).difficulty);
  }
}

TEST(AStreak, LastsUntilAWholeDayIsMissed) {
  Records records;
  const Day new_year = 2027y / 1 / 1;
  for (const int ago : {0, 1, 2, 4})
    records.add_win(daily_order(new_year - days{ago}).id, ago == 1, {});
  EXPECT_EQ(daily_streak(records, new_year), 3);
  EXPECT_EQ(daily_streak(records, new_year + days{1}), 3);
  EXPECT_EQ(daily_streak(records, new_year + days{2}), 0);
}

TEST(ADailyWin, GivesAResultAndARunFileThatHoldsItsCave) {
  const auto store = new_store();
  Mode game("daily", store);
  EXPECT_EQ(game.summary().daily_result, "");
  win_by_hint(game);
  EXPECT_THAT(
      game.summary().daily_result,
      ::testing::MatchesRegex("Rockfall daily 2026-12-21\n.* points in .*, with help\nStreak 1"));
  EXPECT_EQ(Mode("forest", store).summary().daily_result, game.summary().daily_result);
  game.command(Command::watch);

  Visit elsewhere({easy()});
  EXPECT_EQ(elsewhere.open_run(game.watched_run()), std::nullopt);
  elsewhere.seek_replay(1'000'000);
  EXPECT_EQ(packed(elsewhere.shown().run()), packed(game.run()));
}

TEST(AGeneratedCaveInProgress, ComesBackFromItsSaveAndNotFromTheGenerator) {
  const auto store = new_store();
  Mode game("daily", store);
  game.command(Command::map);
  game.command(Command::suspend);
  std::string& saved = store->texts["rockfall:game:daily-2026-12-21"];
  saved.insert(saved.find("name: ") + 6, "Older ");
  EXPECT_THAT(Mode("daily", store).status().cave_name, ::testing::StartsWith("Older "));
}

TEST(InAHardGeneratedCave, HintsWorkAfterAReloadAndAStrayStep) {
  for (const std::string stray : {"U", "R", "D", "L"}) {
    const auto store = new_store();
    Mode before("daily", store, monday + days{6});
    tap(before, stray);
    before.advance(700);
    before.command(Command::suspend);
    Mode game("daily", store, monday + days{6});
    ASSERT_EQ(game.screen(), Screen::paused);
    win_by_hint(game);
  }
}

TEST(MakingACave, CanBeCalledOff) {
  Mode game("forest");
  game.command(Command::generate);
  EXPECT_EQ(game.screen(), Screen::generating);
  game.command(Command::back);
  EXPECT_EQ(game.screen(), Screen::forest);
  EXPECT_FALSE(game.thinking());
}

TEST(AGeneratedCave, IsKeptOnlyWhileABookmarkLeadsToIt) {
  const auto store = new_store();
  const auto begin_one = [](Game& game) {
    game.command(Command::generate);
    think(game);
    tap(game, "U");
    game.command(Command::pause);
    return "game:" + game.status().cave_id;
  };
  const auto kept = [&](const std::string& name) {
    return store->texts.contains("rockfall:" + name);
  };
  Mode game("forest", store);
  const std::string first = begin_one(game);
  EXPECT_TRUE(kept(first));
  const std::string second = begin_one(game);
  EXPECT_FALSE(kept(first));

  Mode other_page("editor", store, monday, 99);
  EXPECT_TRUE(kept(begin_one(other_page)));
  EXPECT_TRUE(kept(second)) << "a reload of the first page goes back to it";
}

TEST(AnExpedition, KeepsItsPlaceItsClearedCavesAndItsDiamonds) {
  const auto store = new_store();
  Mode game("expedition", store);
  const Whereabouts home = game.status().whereabouts;
  const Point first = way_to_mouth(Land(home.seed), {}, [](Spot) { return true; });
  walk_into(game, first);
  win_by_hint(game);
  const int haul = game.status().collected;
  game.command(Command::restart);
  win_by_hint(game);
  game.command(Command::confirm);

  const Whereabouts back = game.status().whereabouts;
  EXPECT_EQ(distance({back.x, back.y}, first), 1);
  EXPECT_EQ(std::tuple(back.caves_cleared, back.diamonds), std::tuple(1, haul)) << "won twice";
  EXPECT_THAT(back.next_cave, ::testing::Not(HasSubstr("difficulty 1: 1 ")));
  EXPECT_EQ(Mode("expedition", store, monday, 99).status().whereabouts, back);
}

TEST(AnExpedition, IsWhereContinueAReloadAndBackLead) {
  const auto store = new_store();
  Visit game({easy()}, "", store);
  game.command(Command::expedition);
  EXPECT_EQ(Visit({easy()}, "", store).screen(), Screen::forest);
  game.command(Command::quit);
  EXPECT_EQ(game.summary().continues, "the expedition");
  game.command(Command::confirm);

  walk_into(game,
            way_to_mouth(Land(game.status().whereabouts.seed), {}, [](Spot) { return true; }));
  EXPECT_EQ(Visit({easy()}, "", store).status().cave_id, game.status().cave_id);
  win_by_hint(game);
  EXPECT_EQ(Visit({easy()}, "", store).screen(), Screen::forest);
  game.command(Command::back);
  EXPECT_EQ(game.screen(), Screen::forest);
}

TEST(AnExpeditionSavedInVersion1, Opens) {
  const auto store = new_store();
  store->texts["rockfall:expedition"] = read_project_file("tests/samples/expedition-1.txt");
  const Whereabouts here = Mode("expedition", store).status().whereabouts;
  EXPECT_EQ(std::tuple(here.seed, here.x, here.y, here.caves_cleared, here.diamonds),
            std::tuple(7, 16, -16, 1, 12));
  // Cleared mouths are saved by their place, so the land must never change.
  EXPECT_EQ(Land(7).text({}), read_project_file("tests/samples/forest-7.txt"));
  EXPECT_TRUE(mouth_at(Land(7), {5, -1}));
}

}  // namespace
}  // namespace rockfall
