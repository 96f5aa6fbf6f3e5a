#include <random>

#include "game_support.hpp"
#include "support.hpp"

namespace rockfall {
namespace {

using ::testing::HasSubstr;

class Keeping : public ::testing::Test {
 protected:
  std::shared_ptr<MemoryStore> store = new_store();
  std::vector<Cave> caves{cave_of({"P*X"}), easy()};
};

void win_after(Game& game, int ms) {
  tap(game, "R");
  game.advance(ms);
  tap(game, "R");
}

TEST_F(Keeping, BestTimeAndScoreAreKeptAndNeverWorsen) {
  for (const auto& [ms, praise] : {std::pair{2000, ""},
                                   {1500, "New best time and score"},
                                   {1200, "New best time"},
                                   {3000, ""}}) {
    Visit game(caves, "1", store);
    win_after(game, ms);
    EXPECT_EQ(game.summary().new_record, praise);
  }
  const auto cards = Visit(caves, "", store).cave_list();
  EXPECT_EQ(cards[0].best_time_ms, 1200);
  EXPECT_EQ(cards[0].best_score, 123);
  EXPECT_EQ(cards[1].best_time_ms, -1);
}

TEST_F(Keeping, AReloadResumesPausedAtTheSameMomentAndPlaysOnAlike) {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    std::mt19937 random(seed);
    store = new_store();
    const std::string id = built_in_levels()[seed % 5].id;
    Game before(built_in_levels(), store);
    before.arrive(id);
    before.set_setting("turns", seed % 3 == 0 ? "1" : "0");
    for (int input = 0; input < 40; ++input) {
      if (random() % 9 == 0) before.command(Command::map);
      tap(before, step_letters.substr(random() % 4, 1));
      before.advance(static_cast<int>(random() % 200));
    }
    if (!before.run().board().playing()) continue;
    if (before.screen() == Screen::map) before.command(Command::map);
    before.command(Command::suspend);

    Game after(built_in_levels(), store);
    after.arrive(id);
    EXPECT_EQ(after.screen(), Screen::paused);
    EXPECT_EQ(after.run().time_left_ms(), before.run().time_left_ms());
    for (Game* game : {&before, &after}) {
      game->command(Command::pause);
      game->advance(300);
      tap(*game, "D");
      game->advance(700);
    }
    EXPECT_EQ(snapshot(after.run().board()), snapshot(before.run().board())) << seed;
    EXPECT_EQ(after.run().now(), before.run().now()) << seed;
  }
}

TEST_F(Keeping, ACrashLosesAtMostFiveSeconds) {
  Visit game({cave_of({"P*X"})}, "1", store);
  tap(game, "R");
  game.advance(12'000);
  EXPECT_EQ(Visit({cave_of({"P*X"})}, "1", store).run().now(), 10'000);
}

TEST_F(Keeping, ArcadeGoesOnFromItsLevelAndAReloadDoesNotSaveALife) {
  Visit game(caves, "", store);
  game.command(Command::confirm);
  tap(game, "RR");
  game.advance(1500);
  tap(game, "D");

  const Status status = Visit(caves, "", store).status();
  EXPECT_EQ(status.level, "2");
  EXPECT_EQ(status.score, 125);
  EXPECT_EQ(status.lives, 2);
}

TEST_F(Keeping, AfterQuittingAReloadShowsTheTitleWithContinue) {
  Visit game(caves, "", store);
  game.open_level("2");
  tap(game, "R");
  game.command(Command::quit);

  Visit again(caves, "", store);
  EXPECT_EQ(again.screen(), Screen::title);
  EXPECT_EQ(again.summary().continues, "Test");
  again.command(Command::confirm);
  EXPECT_EQ(again.status().cave_id, "2");
  EXPECT_EQ(again.status().collected, 1);
}

TEST_F(Keeping, AFinishedGameLeavesNothingToContinue) {
  Visit game({easy()}, "", store);
  game.command(Command::confirm);
  tap(game, "R");
  game.command(Command::pause);
  game.command(Command::pause);
  tap(game, "R");
  EXPECT_EQ(game.summary().new_record, "Your high score");
  const Summary summary = Visit({easy()}, "", store).summary();
  EXPECT_EQ(summary.continues, "");
  EXPECT_EQ(summary.high_score, 125);
}

TEST_F(Keeping, TwoTabsAddToEachOthersRecordsAndSettings) {
  Visit left(caves, "1", store);
  Visit right(caves, "2", store);
  left.set_setting("music", "0");
  right.set_setting("shake", "0");
  win_after(left, 200);
  win_after(right, 300);

  Visit later(caves, "", store);
  EXPECT_EQ(later.cave_list()[0].best_time_ms, 200);
  EXPECT_EQ(later.cave_list()[1].best_time_ms, 300);
  EXPECT_EQ(later.setting("music") + later.setting("shake"), "00");
}

TEST_F(Keeping, ARecordLostToASimultaneousWriteIsPutBack) {
  Visit game(caves, "1", store);
  win_after(game, 200);
  store->texts["rockfall:progress"] = "format: rockfall-progress\nversion: 1\n\narcade 9 unaided\n";
  game.refresh();
  EXPECT_THAT(store->texts["rockfall:progress"],
              HasSubstr("arcade 9 unaided\ncave 1 200 125 unaided\n"));
}

TEST_F(Keeping, AnIdleTabDoesNotUndoAnotherTabsPlay) {
  const Cave corridor = cave_of({"P...*X"});
  Visit playing({corridor}, "1", store);
  tap(playing, "R");
  playing.command(Command::pause);
  Visit idle({corridor}, "1", store);
  playing.command(Command::pause);
  tap(playing, "RR");
  playing.command(Command::suspend);
  idle.command(Command::quit);
  EXPECT_EQ(Visit({corridor}, "1", store).run().board().player().x, 3);
}

TEST_F(Keeping, APausedTabFollowsAnotherThatPlaysTheSameGameOn) {
  Visit stale(caves, "", store);
  stale.command(Command::confirm);
  tap(stale, "R");
  stale.command(Command::suspend);
  Visit ahead(caves, "", store);
  ahead.command(Command::confirm);
  tap(ahead, "R");

  stale.follow_other_tab();
  EXPECT_EQ(stale.screen(), Screen::paused);
  EXPECT_EQ(stale.status().level, "2");
}

TEST_F(Keeping, APausedTabDoesNotMistakeItsOwnSaveForAnothers) {
  Visit game(caves, "", store);
  game.command(Command::confirm);
  tap(game, "RR");
  game.command(Command::suspend);
  game.follow_other_tab();
  game.command(Command::pause);
  EXPECT_EQ(game.screen(), Screen::cleared);
}

TEST_F(Keeping, ALinkOpensItsOwnCaveButAReloadGoesBackToTheGame) {
  Visit game(caves, "1", store);
  game.open_level("2");
  tap(game, "R");
  game.command(Command::suspend);
  Visit again(caves, "1", store);
  EXPECT_EQ(again.status().cave_id, "1");
  again.arrive("1", true);
  EXPECT_EQ(again.status().cave_id, "2");
}

TEST_F(Keeping, ANewArcadeGameReplacesTheSavedOneOnlyWithItsFirstStep) {
  Visit game(caves, "", store);
  game.command(Command::confirm);
  tap(game, "RR");
  for (const auto& [steps, left] : {std::pair{"", "Arcade, level 2"}, {"R", "Arcade, level 1"}}) {
    game.command(Command::new_arcade);
    tap(game, steps);
    game.command(Command::quit);
    EXPECT_EQ(game.summary().arcade_left, left);
  }
}

TEST_F(Keeping, AReloadAfterARestartOpensThatCaveAfresh) {
  Visit game(caves, "", store);
  game.open_level("2");
  tap(game, "R");
  game.command(Command::restart);
  Visit again(caves, "", store);
  EXPECT_EQ(again.status().cave_id, "2");
  EXPECT_FALSE(again.run().started());
  EXPECT_FALSE(again.cave_list()[1].unfinished);
  again.command(Command::quit);
  EXPECT_EQ(again.summary().continues, "");
}

TEST_F(Keeping, ABlockedOrFullStoreIsReportedOnceAndProgressLastsForTheVisit) {
  for (const Trouble trouble : {Trouble::blocked, Trouble::full}) {
    store = new_store();
    (trouble == Trouble::blocked ? store->blocked : store->full) = true;
    Visit game(caves, "1", store);
    game.set_setting("shake", "0");
    game.set_setting("music", "0");
    win_after(game, 200);
    EXPECT_EQ(game.take_trouble(), trouble);
    game.open_level("2");
    tap(game, "R");
    game.command(Command::quit);
    EXPECT_EQ(game.take_trouble(), std::nullopt);
    EXPECT_EQ(game.cave_list()[0].best_time_ms, 200);
    EXPECT_TRUE(game.cave_list()[1].unfinished);
    EXPECT_EQ(game.setting("shake"), "0");
  }
}

TEST_F(Keeping, DamagedOrNewerDataIsReportedOnceLeftAloneAndSavedBeside) {
  for (const auto& [text, trouble] :
       {std::pair{"\xff{garbage", Trouble::damaged},
        {"format: rockfall-next\nversion: 2\n\nnew things", Trouble::newer}}) {
    store = new_store();
    for (const std::string name : {"progress", "settings", "bookmarks", "game:1"})
      store->texts["rockfall:" + name] = text;
    const auto untouchable = store->texts;
    Visit game(caves, "1", store);
    EXPECT_EQ(game.take_trouble(), trouble);
    EXPECT_EQ(Visit(caves, "1", store).take_trouble(), std::nullopt);
    game.set_setting("shake", "0");
    win_after(game, 200);
    EXPECT_EQ(game.take_trouble(), std::nullopt);

    EXPECT_THAT(store->texts, ::testing::IsSupersetOf(untouchable));
    Visit later(caves, "", store);
    EXPECT_EQ(later.cave_list()[0].best_time_ms, 200);
    EXPECT_EQ(later.setting("shake"), "0");
  }
}

TEST_F(Keeping, ImportMergesAndABadFileChangesNothing) {
  Visit away(caves, "1");
  win_after(away, 200);
  Visit home(caves, "2", store);
  win_after(home, 300);
  const std::string before = home.export_progress();
  const std::string file = away.export_progress();

  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "not a Rockfall progress file"},
           {file.substr(0, file.size() - 10), "line 4, column 1: expected a record"},
           {file + "cave 2 fast 1 unaided", "line 5, column 8: a time must be"},
           {"format: rockfall-progress\nversion: 2\n", "from a newer version"},
           {file + std::string(max_progress_file_bytes, '\n'), "at most 1 MiB"},
       }) {
    EXPECT_THAT(home.import_progress(text).value_or(Fault{}).message(), HasSubstr(cause));
    EXPECT_EQ(home.export_progress(), before);
  }
  EXPECT_FALSE(
      home.import_progress("\uFEFF" + file + "\r\n cave from-elsewhere 5 6 assisted \r\n"));
  EXPECT_THAT(
      store->texts["rockfall:progress"],
      HasSubstr(
          "cave 1 200 125 unaided\ncave 2 300 125 unaided\ncave from-elsewhere 5 6 assisted\n"));
}

TEST_F(Keeping, VersionOneOfEveryFormatOpens) {
  for (const std::string name : {"progress", "settings", "bookmarks"}) {
    store->texts["rockfall:" + name] = read_project_file("tests/samples/" + name + "-1.txt");
  }
  store->texts["rockfall:game:arcade"] = read_project_file("tests/samples/game-1.txt");
  Game game(built_in_levels(), store);
  game.arrive("");

  EXPECT_EQ(game.take_trouble(), std::nullopt);
  EXPECT_EQ(game.export_progress(), read_project_file("tests/samples/progress-1.txt"));
  EXPECT_EQ(game.setting("key-map") + game.setting("music-volume") + game.setting("speed"),
            "k K4070");
  const Status status = game.status();
  EXPECT_EQ(std::tuple(status.screen, status.level, status.score, status.lives, status.assisted),
            std::tuple(Screen::paused, "2", 526, 3, true));
  EXPECT_EQ(game.run().board().player(), (Point{23, 15}));
  EXPECT_EQ(game.run().time_left_ms(), 260'000 - 2200);
}

}  // namespace
}  // namespace rockfall
