#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "cave/cave_file.hpp"
#include "play/run_file.hpp"

namespace rockfall {

inline constexpr std::size_t max_link_bytes = max_cave_file_bytes + max_run_file_bytes;

/// What a link carries, as the text that the shell compresses into its fragment.
struct Link {
  std::string cave_id;  ///< Of a built-in cave, unless the link has the cave itself.
  std::string cave;     ///< The text of a cave file.
  std::string run;      ///< The text of a run file, without its lines; empty if there is no run.
  std::vector<Action> actions;

  static Result<Link> parse(std::string_view utf8);
  [[nodiscard]] std::string text() const;

  void set_run(RunFile file, const Cave& played_in);
  /// Fails if it is for another cave or for unknown rules.
  [[nodiscard]] Result<RunFile> run_in(const Cave& played_in) const;
};

}  // namespace rockfall
