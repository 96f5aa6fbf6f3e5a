#include "play/shorthand.hpp"

#include <algorithm>
#include <utility>

#include "cave/trace.hpp"

namespace rockfall {
namespace {

constexpr char wait_letter = 'W';
constexpr char map_letter = 'M';
constexpr std::uint32_t longest_ms = max_cave_ms;

}  // namespace

std::string in_shorthand(std::span<const Action> actions) {
  std::string word;
  std::uint32_t now = 0;
  std::uint32_t figure = 0;
  const auto write = [&](std::uint32_t ms, char letter) {
    if (std::exchange(figure, ms) != ms) word += std::to_string(ms);
    word += letter;
  };
  for (const Action& action : actions) {
    write(action.at_ms - now,
          action.step ? step_letters[static_cast<int>(*action.step)] : wait_letter);
    now = action.at_ms;
    // Any longer is the same: the end of the countdown, or nothing if there is none.
    if (!action.step) write(std::min(action.map_ms, longest_ms), map_letter);
  }
  return word;
}

Result<std::vector<Action>> parse_shorthand(const Text& word) {
  std::vector<Action> actions;
  std::uint32_t now = 0;
  std::uint32_t figure = 0;
  for (Text rest = word; !rest.chars.empty(); rest = rest.part(1)) {
    if (const std::size_t digits = rest.chars.find_first_not_of("0123456789"); digits > 0) {
      const auto number = rest.part(0, digits).number("a time", 0, longest_ms);
      if (!number) return number.fault();
      figure = *number;
      rest = rest.part(digits);
    }
    const char letter = rest.chars.empty() ? ' ' : rest.chars.front();
    const auto step = direction_of(letter);
    if (step || letter == wait_letter) {
      now += figure;
    } else if (letter != map_letter) {
      return rest.fault("expected U, D, L, R, W or M");
    }
    if (letter != wait_letter) actions.push_back({now, step, step ? 0 : figure, word.line});
    if (now > longest_ms || actions.size() > max_shorthand_actions) {
      return rest.fault("the run is longer than any cave allows");
    }
  }
  return actions;
}

}  // namespace rockfall
