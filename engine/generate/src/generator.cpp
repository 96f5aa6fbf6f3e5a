#include "generate/generator.hpp"

#include <algorithm>

#include "audition.hpp"
#include "pilot.hpp"

namespace rockfall {

using namespace generate;

namespace {

constexpr int most_auditions_for_a_family = 6;
constexpr int most_plans_for_a_cast = 24;
constexpr int ornaments_to_try = 5;
constexpr int steps_in_a_slice = 8;
constexpr int safe_start_ms = 3000;
constexpr int seconds_to_think_per_piece = 30;

}  // namespace

/// Casts the pieces, plans a cave around them, and plays it. What fails is drawn again.
class Generator::Parts {
 public:
  Parts(std::uint32_t seed, int difficulty)
      : difficulty_(difficulty),

        dice_((std::uint64_t{seed} * max_difficulty) + difficulty),

        theme_(choose_theme(dice_)) {}

  bool advance() {
    if (done_) return true;
    if (pieces_cast_ < piece_count_) {
      cast();
    } else if (!pilot_) {
      plan();
    } else {
      play(*pilot_);
    }
    return done_;
  }

  [[nodiscard]] const Generated& result() const { return result_; }

  [[nodiscard]] std::vector<SetPiece> set_pieces() const {
    std::vector<SetPiece> list;
    for (int index = 0; plan_ && index < pieces_placed_; ++index) {
      const Piece& piece = pieces_[index];
      list.push_back({piece.family->noun, plan_->place_of(index, {}), piece.sketch.size});
    }
    return list;
  }

 private:
  [[nodiscard]] std::span<const Piece> pieces() const {
    return {pieces_.data(), pieces_.data() + pieces_cast_};
  }

  /// One that suits the difficulty, and that this cave does not have yet.
  const Family& choose_family() {
    while (true) {
      const Family& family = dice_.one_of(families());
      const auto is_kin = [&](const Piece& piece) { return piece.family == &family; };
      if (family.least_difficulty <= difficulty_ && std::ranges::none_of(pieces(), is_kin)) {
        return family;
      }
    }
  }

  void cast() {
    if (!audition_) {
      if (auditions_++ % most_auditions_for_a_family == 0) family_ = &choose_family();
      const int depth = 1 + ((difficulty_ + dice_.below(3)) / 4);
      audition_.emplace(*family_, std::min(depth, family_->most_depth), dice_);
    }
    const Audition::Result result = audition_->advance();
    if (result == Audition::Result::undecided) return;
    if (result == Audition::Result::passed) {
      pieces_[pieces_cast_++] = std::move(audition_->piece());
      auditions_ = 0;
    }
    audition_.reset();
  }

  void plan() {
    if (!plan_) {
      plan_.emplace(theme_, dice_);
      pieces_placed_ = 0;
      chambers_adorned_ = 0;
      past_the_key_ = 0;
    } else if (pieces_placed_ < piece_count_) {
      const Piece& piece = pieces_[pieces_placed_++];
      if (!plan_->add(piece)) return drop_plan();
      if (piece.sketch.has('K')) past_the_key_ = plan_->chambers();
      if (pieces_placed_ == piece_count_) plan_->add_ends();
    } else if (chambers_adorned_ < plan_->chambers()) {
      const int chamber = ++chambers_adorned_;
      const char* treasure = chamber == past_the_key_ ? vault : dice_.one_of(theme_.treasures);
      const int treasure_turn = dice_.below(2);
      for (int count = 0; count < ornaments_to_try; ++count) {
        plan_->adorn(chamber, count == treasure_turn ? treasure : dice_.one_of(theme_.ornaments));
      }
    } else {
      result_.cave = plan_->cave();
      pilot_.emplace(result_.cave, *plan_, pieces());
    }
  }

  void drop_plan() {
    pilot_.reset();
    plan_.reset();
    if (++plans_dropped_ % most_plans_for_a_cast == 0) pieces_cast_ = 0;
  }

  void play(Pilot& pilot) {
    for (int steps = 0; steps < steps_in_a_slice; ++steps) {
      if (pilot.advance()) continue;
      write_up(pilot);
      done_ = is_proved();
      if (!done_) drop_plan();
      return;
    }
  }

  void write_up(const Pilot& pilot) {
    Cave& cave = result_.cave;
    const Family& star = *dice_.one_of(pieces()).family;
    cave.name = "The ";
    cave.name.append(dice_.one_of(theme_.adjectives)).append(" ").append(star.noun);
    cave.hint = star.hint;
    // From difficulty 4 there is no diamond to spare, so no piece can be left out.
    cave.quota = std::max(1, pilot.run().board().collected() - std::max(0, 4 - difficulty_));
    const int seconds =
        (3 * pilot.run().now() / 1000) + (seconds_to_think_per_piece * piece_count_);
    cave.seconds = (seconds + 19) / 10 * 10;
    result_.run = pilot.recording();
  }

  /// The cave as it will be handed out, from the start.
  [[nodiscard]] bool is_proved() const {
    Events events = Events::ignored();
    Run idle(result_.cave);
    Run run = idle;
    idle.advance_to(safe_start_ms, events);
    perform(result_.run.actions, 0, run, events);
    const Board& board = run.board();
    return idle.board().playing() && board.outcome() == Outcome::won &&
           board.diamonds_possible() == board.collected();
  }

  int difficulty_;
  Dice dice_;
  int piece_count_ = 1 + ((difficulty_ + dice_.below(2)) / 2);
  const Theme& theme_;

  const Family* family_ = nullptr;
  int auditions_ = 0;
  std::optional<Audition> audition_;
  std::array<Piece, most_pieces> pieces_;
  int pieces_cast_ = 0;

  std::optional<Plan> plan_;
  int pieces_placed_ = 0;
  int chambers_adorned_ = 0;
  int past_the_key_ = 0;  ///< A chamber, or 0.
  int plans_dropped_ = 0;

  std::optional<Pilot> pilot_;
  Generated result_;
  bool done_ = false;
};

Generator::Generator(std::uint32_t seed, int difficulty)
    : parts_(std::make_unique<Parts>(seed, std::clamp(difficulty, 1, max_difficulty))) {}
Generator::Generator(Generator&&) noexcept = default;
Generator& Generator::operator=(Generator&&) noexcept = default;
Generator::~Generator() = default;

bool Generator::advance() {
  return parts_->advance();
}

const Generated& Generator::result() const {
  return parts_->result();
}

std::vector<SetPiece> Generator::set_pieces() const {
  return parts_->set_pieces();
}

}  // namespace rockfall
