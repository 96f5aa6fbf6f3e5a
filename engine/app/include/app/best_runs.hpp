#pragma once

#include <optional>

#include "app/levels.hpp"
#include "save/progress.hpp"

namespace rockfall {

/// Keeps one winning run for each cave: the fastest, but an unaided one before any with help.
class BestRuns {
 public:
  /// It must outlive this.
  explicit BestRuns(Progress& progress) : progress_(progress) {}

  std::optional<RunFile> of(const Level& level);
  void offer(const Level& level, const RunFile& win);

 private:
  Progress& progress_;
};

}  // namespace rockfall
