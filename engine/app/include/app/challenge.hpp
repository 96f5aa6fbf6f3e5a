#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/levels.hpp"
#include "play/playthrough.hpp"

namespace rockfall {

/// What came with a link's cave. A run is taken for a proof only once it has been played and won.
class Challenge {
 public:
  Challenge(const Level& level, std::optional<RunFile> run);

  /// The text that a link for this cave and run carries.
  static std::string link_to(const Level& level, const std::optional<RunFile>& run);

  [[nodiscard]] bool thinking() const { return playthrough_ != nullptr; }
  void think();

  [[nodiscard]] const std::string& level_id() const { return level_id_; }
  [[nodiscard]] const std::string& words() const { return words_; }
  /// Once it is known to be legal.
  [[nodiscard]] const std::optional<RunFile>& run() const { return run_; }

 private:
  void conclude();

  std::string level_id_;
  std::string words_;
  std::optional<RunFile> run_;
  std::unique_ptr<Playthrough> playthrough_;
};

}  // namespace rockfall
