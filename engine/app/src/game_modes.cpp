// The forest, and the ways to a generated cave: the daily, the expedition, and one on request.

#include <limits>
#include <utility>

#include "app/game.hpp"
#include "cave/text.hpp"

namespace rockfall {

std::string Game::arrive_in(std::string_view mode, std::string_view seed_text, bool reloaded) {
  const auto seed =
      Text{seed_text}.trimmed().number("seed", 0, std::numeric_limits<std::uint32_t>::max());
  const bool known = mode == "forest" || mode == "daily" || mode == "expedition";
  if (!known || (!seed && !seed_text.empty() && mode != "daily")) {
    arrive("");
    if (known) return "The " + seed.fault().cause + '.';
    return "There is no mode called " + Text{mode}.quoted() +
           ". The modes are forest, daily and expedition.";
  }

  save_before_leaving();
  page_level_.reset();
  page_seed_ = seed ? std::optional(*seed) : std::nullopt;
  const std::string entry = mode == "expedition" ? expedition_name() : std::string(mode);
  const std::string interrupted = keeper_.enter_by("mode-" + entry);
  show_title();
  if (reloaded && resume(interrupted)) return "";
  if (mode == "forest") stroll();
  if (mode == "daily") order(daily_order(today_));
  if (mode == "expedition") set_out(expedition_name());
  return "";
}

std::uint32_t Game::fresh_seed() {
  // Six digits are easy to pass on.
  constexpr std::uint32_t seeds = 1'000'000;
  return Land(chance_++).luck({}, 0) % seeds;
}

/// A page that names a seed has an expedition of its own.
std::string Game::expedition_name() const {
  return std::string(expedition_prefix) + (page_seed_ ? '-' + std::to_string(*page_seed_) : "");
}

void Game::stroll() {
  go_outside(Outing::stroll(page_seed_ ? *page_seed_ : fresh_seed(), viewport_));
}

void Game::set_out(const std::string& name) {
  save_before_leaving();
  go_outside(
      Outing::expedition(progress_, name, page_seed_ ? *page_seed_ : fresh_seed(), viewport_));
  keeper_.bookmark(name);
}

void Game::go_outside(Outing outing) {
  quit();
  attempt_->stage().banner() = {};
  enter(Screen::forest);
  outing_ = std::make_unique<Outing>(std::move(outing));
}

void Game::review_walk() {
  Walk& walk = outing_->walk();
  if (walk.take_footfall()) attempt_->stage().effects().play(Effect::step);
  if (const auto mouth = walk.take_entered()) {
    order({outing_->level_id(*mouth), mouth->cave_seed, mouth->difficulty});
  } else if (!walk.moving()) {
    outing_->save();
  }
}

void Game::order_loose_cave() {
  order(Order::loose(fresh_seed(), settings_.difficulty));
}

void Game::order(const Order& order) {
  save_before_leaving();
  // A game in progress has its own copy of the cave, whatever the generator would make today.
  if (resume(order.id)) return;
  open_overlay(Screen::generating);
  ordered_id_ = order.id;
  generator_ = std::make_unique<Generator>(order.seed, order.difficulty);
}

bool Game::thinking() const {
  return generator_ || (overlays_.empty() && attempt_->hints().thinking());
}

void Game::think() {
  if (!generator_) return attempt_->hints().think();
  if (!generator_->advance()) return;
  const auto& [cave, run] = generator_->result();
  rival_.reset();
  arcade_.reset();
  start({.id = ordered_id_, .cave = cave, .solution = run.actions});
  // So that a reload leaves the player inside.
  owns_slot_ = level_.origin() == Origin::expedition;
  save();
}

/// After a win outside Arcade.
void Game::go_on() {
  const Origin origin = level_.origin();
  if (origin == Origin::expedition) return set_out(Outing::expedition_of(level_.id));
  if (origin == Origin::generated) return order_loose_cave();
  if (on_last_level()) return open_overlay(Screen::caves);
  open_level(levels_[level_.number].id);
}

}  // namespace rockfall
