#include "save/link.hpp"

#include <array>
#include <utility>

#include "cave/document.hpp"
#include "play/shorthand.hpp"

namespace rockfall {
namespace {

constexpr std::string_view before_run = "--- run";
constexpr auto keys = std::to_array<Document::Key>({{"cave", true}, {"steps", false}});

}  // namespace

Result<Link> Link::parse(std::string_view utf8) {
  if (utf8.size() > max_link_bytes) {
    return Fault{.cause = "it unpacks to more than a cave file and a run file may hold"};
  }
  const Document file(utf8);
  if (auto fault = file.check_header(keys)) return *fault;
  const auto actions = parse_shorthand(file.value("steps"));
  if (!actions) return actions.fault();

  Link link{.cave_id = std::string(file.value("cave").chars), .actions = *actions};
  std::string* part = &link.cave;
  for (const Text& line : file.body()) {
    if (part == &link.cave && line.chars == before_run) {
      part = &link.run;
    } else {
      part->append(line.chars).append("\n");
    }
  }
  return link;
}

std::string Link::text() const {
  std::string text = "cave: " + cave_id + '\n';
  if (run.empty()) return text + '\n' + cave;
  text.append("steps: ").append(in_shorthand(actions)).append("\n\n");
  return text.append(cave).append(before_run).append("\n").append(run);
}

void Link::set_run(RunFile file, const Cave& played_in) {
  actions = std::exchange(file.actions, {});
  run = write_run(file, played_in);
}

Result<RunFile> Link::run_in(const Cave& played_in) const {
  const auto header = parse_run(run, played_in);
  if (!header) return header.fault();
  return RunFile{header->seed, header->assists, header->end_ms, actions};
}

}  // namespace rockfall
