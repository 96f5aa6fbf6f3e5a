// The input is what a link unpacks to. It is read, and then opened as a page would open it.

#include "save/link.hpp"

#include "app/game.hpp"
#include "play/replay.hpp"
#include "support/texts.hpp"

namespace rockfall {
namespace {

class NoStore : public Store {
 public:
  bool available() override { return false; }
  std::optional<std::string> read(const std::string& /*key*/) override { return std::nullopt; }
  bool write(const std::string& /*key*/, const std::string& /*text*/) override { return false; }
  void erase(const std::string& /*key*/) override {}
};

/// A run of hours is no different, and would starve the search.
bool too_long(const Link& link) {
  return link.run.find("untimed") != std::string::npos ||
         link.run.find("end") != std::string::npos ||
         (!link.actions.empty() && link.actions.back().at_ms > 60'000);
}

void check_opening(const Link& link, std::string_view input) {
  static const std::vector<Level> levels{built_in_levels().front()};
  Game game(levels, std::make_shared<NoStore>());
  if (game.arrive_by_link(input)) {
    return require(game.screen() == Screen::title, "a faulty link changes nothing");
  }
  require(game.screen() == Screen::playing, "a sound link plays its cave");
  if (too_long(link)) return;
  while (game.thinking()) game.think();

  const Cave cave = link.cave.empty() ? levels.front().cave : *parse_cave(link.cave);
  const bool wins = !link.run.empty() && link.run_in(cave)->seed == 0 &&
                    replay(cave, *link.run_in(cave))->run.board().outcome() == Outcome::won;
  require(game.status().challenge.starts_with("Proved") == wins, "only a win is a proof");

  game.command(Command::watch);
  while (game.thinking()) game.think();
  if (game.screen() != Screen::replay) return;
  require(!game.arrive_by_link(game.link_text()), "a link's run can be passed on");
  while (game.thinking()) game.think();
  require(game.status().challenge.starts_with("Proved") == wins, "and proves the same again");
}

void check_link(std::string_view input) {
  const auto link = Link::parse(input);
  if (!link) return check_fault(link.fault(), input);
  check_opening(*link, input);
}

}  // namespace
}  // namespace rockfall

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  rockfall::check_link(rockfall::as_text(data, size));
  return 0;
}
