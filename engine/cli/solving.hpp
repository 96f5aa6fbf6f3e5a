#pragma once

#include <string>

#include "cave/cave.hpp"
#include "commands.hpp"

namespace rockfall::cli {

/// Prints a winning run, or on standard error, under `name`, why there is none.
Answer solve_and_print(const std::string& name, const Cave& cave, const SolveRequest& request);

}  // namespace rockfall::cli
