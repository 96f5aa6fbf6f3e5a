#include "solve/doom.hpp"

#include <set>

#include "cave/trace.hpp"
#include "solve_support.hpp"

namespace rockfall {
namespace {

Doom doom_in(const Rows& rows, int quota = 1) {
  return doom_of(board_of(rows, quota));
}

TEST(Doom, NamesWhatIsMissing) {
  EXPECT_EQ(doom_in({"P_*X"}), Doom::none);
  EXPECT_EQ(doom_in({"P_*X"}, 2), Doom::too_few_diamonds);
  EXPECT_EQ(doom_in({"XP_#*"}), Doom::diamonds_walled_off);
  EXPECT_EQ(doom_in({"P*#X"}), Doom::portal_walled_off);
  EXPECT_EQ(doom_in({"XP_S#K"}), Doom::key_walled_off);
  EXPECT_EQ(doom_in({"XP_C#G"}), Doom::cages_walled_off);
  EXPECT_EQ(doom_in({"P#*X"}), Doom::shut_in);
  EXPECT_EQ(in_words(Doom::too_few_diamonds), "too few diamonds are left");
}

TEST(Doom, ARockThatCanNeverMoveIsAWall) {
  EXPECT_EQ(doom_in({"P*OX"}), Doom::portal_walled_off);
  EXPECT_EQ(doom_in({"P*OO_X"}), Doom::portal_walled_off);
  EXPECT_EQ(doom_in({"P*O__X", "###_##"}), Doom::none);
  EXPECT_EQ(doom_in({"P*OX", "#..#"}), Doom::none);
}

TEST(Doom, ARockMayShatterItsWayDownOrSlideOff) {
  EXPECT_EQ(doom_in({"#O#", "#_#", "#*#", "#_#", "PO*", "#_X"}), Doom::none);
  EXPECT_EQ(doom_in({"P*#", "#O_", "#O_", "##X"}), Doom::none);
  EXPECT_EQ(doom_in({"P*#", "#O_", "##_", "##X"}), Doom::portal_walled_off);
}

TEST(Doom, SafesAndCagesMayBecomeDoors) {
  EXPECT_EQ(doom_in({"KPS*X"}, 2), Doom::none);
  EXPECT_EQ(doom_in({"PC_G", "#X##"}), Doom::none);
}

TEST(Doom, IsSilentOncePlayHasEnded) {
  Board board = board_of({"PM#*X"});
  play(board, "R");
  EXPECT_EQ(doom_of(board), Doom::none);
}

TEST(Doom, NeverFiresAlongAWin) {
  int wins_followed = 0;
  for (std::uint32_t seed = 0; seed < 150; ++seed) {
    // Random play owes nothing to the solver, which would steer clear of a false alarm.
    for (std::uint32_t dice = seed; dice < seed + 4; ++dice) {
      Board board(tiny_random_cave(seed), seed);
      Events events = Events::ignored();
      bool fired = false;
      std::uint32_t roll = dice;
      for (int op = 0; op < 50 && board.playing(); ++op) {
        fired = fired || doom_of(board) != Doom::none;
        roll = (roll * 1664525U) + 1013904223U;
        apply_op(board, "URDL."[(roll >> 16) % 5], events);
      }
      if (board.outcome() != Outcome::won) continue;
      ++wins_followed;
      ASSERT_FALSE(fired) << "cave " << seed << ", dice " << dice;
    }
  }
  EXPECT_GT(wins_followed, 15);
}

TEST(Doom, AgreesWithBruteForce) {
  std::set<Doom> kinds;
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    const Cave cave = tiny_random_cave(seed);
    const Doom doom = doom_of(Board(cave, 0));
    kinds.insert(doom);
    if (doom == Doom::none || doom == Doom::too_few_diamonds) continue;
    ASSERT_FALSE(can_be_won(cave)) << snapshot(Board(cave, 0));
  }
  EXPECT_GE(kinds.size(), 6);
}

}  // namespace
}  // namespace rockfall
