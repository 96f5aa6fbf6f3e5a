#include <CLI/CLI.hpp>
#include <iostream>
#include <limits>

#include "cave/text.hpp"
#include "commands.hpp"

namespace {

using rockfall::cli::Answer;

/// Decimal digits alone, as in a run file. CLI11 by itself would read 010 as octal.
std::string as_decimal_seed(std::string& argument) {
  const auto seed =
      rockfall::Text{argument}.number("a seed", 0, std::numeric_limits<std::uint32_t>::max());
  if (!seed) return seed.fault().cause;
  argument = std::to_string(*seed);
  return {};
}

Answer run_command(int argc, char** argv) {
  namespace cli = rockfall::cli;
  CLI::App app("Checks Rockfall caves, and plays them without a screen.", "rockfall");
  app.set_version_flag("--version", "rockfall " ROCKFALL_VERSION);
  app.footer("Exit status: 0 for yes, 1 for no, 2 for unusable arguments or files.");
  app.require_subcommand(0, 1);

  std::vector<std::string> caves;
  auto* check = app.add_subcommand("check", "Validate caves; print size, quota and tile counts");
  check->add_option("CAVE", caves, "Cave files")->required();

  std::string cave;
  std::uint32_t seed = 0;
  bool every = false;
  auto* trace = app.add_subcommand(
      "trace", "Apply the ops on standard input (U D L R step, . ticks); print the state");
  trace->add_option("CAVE", cave, "A cave file")->required();
  trace->add_option("--seed", seed, "Decides how demons wander (default 0)")
      ->transform(CLI::Validator(as_decimal_seed, ""));
  trace->add_flag("--every", every, "Print the state after each op too");

  std::string run;
  auto* verify = app.add_subcommand("verify", "Replay a run; say whether it is legal and wins");
  verify->add_option("CAVE", cave, "A cave file")->required();
  verify->add_option("RUN", run, "A run file for that cave")->required();

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Answer::yes : Answer::unusable;
  }
  if (check->parsed()) return cli::check(caves);
  if (trace->parsed()) return cli::trace(cave, seed, every);
  if (verify->parsed()) return cli::verify(cave, run);
  std::cerr << "A command is required.\n\n" << app.help();
  return Answer::unusable;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return static_cast<int>(run_command(argc, argv));
  } catch (const std::exception& error) {
    std::cerr << "rockfall: " << error.what() << '\n';
    return static_cast<int>(Answer::unusable);
  }
}
