#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace rockfall::cli {

/// The exit status.
enum class Answer : std::uint8_t { yes = 0, no = 1, unusable = 2 };

Answer check(const std::vector<std::string>& cave_paths);
Answer trace(const std::string& cave_path, std::uint32_t seed, bool every);
Answer verify(const std::string& cave_path, const std::string& run_path);

}  // namespace rockfall::cli
