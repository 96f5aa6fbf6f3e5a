#include <cstddef>
#include <filesystem>

#include "cave/cave_file.hpp"
#include "cave/trace.hpp"
#include "support.hpp"

// ASan owns `malloc` and `new` here, and reports each call. GCC has no header for this function.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void*,
                                                                           std::size_t),
                                                         void (*on_free)(const volatile void*));

namespace rockfall {
namespace {

/// How many the program has made since this was first called.
int allocations() {
  static int count = 0;
  [[maybe_unused]] static const int installed = __sanitizer_install_malloc_and_free_hooks(
      [](const volatile void*, std::size_t) { ++count; }, [](const volatile void*) {});
  return count;
}

/// The conformance cases between them use every rule.
int allocations_in_every_case(Events& events) {
  int total = 0;
  for (const auto& file : std::filesystem::directory_iterator(PROJECT_DIR "/tests/conformance")) {
    const std::string text =
        read_project_file("tests/conformance/" + file.path().filename().string());
    const auto seed_line = text.find("--- ops seed=");
    const auto first_op = text.find('\n', seed_line);
    const auto seed = std::stoul(text.substr(text.find('=', seed_line) + 1));
    const auto ops = parse_ops(text.substr(first_op, text.find("--- trace") - first_op));
    Board board(*parse_cave(text.substr(0, seed_line)), seed);

    const int before = allocations();
    for (const char op : *ops) {
      if (board.playing()) apply_op(board, op, events);
      events.clear();
    }
    total += allocations() - before;
  }
  return total;
}

TEST(StepsAndTicks, AllocateNothing) {
  Events events = Events::ignored();
  EXPECT_EQ(allocations_in_every_case(events), 0);
}

TEST(StepsAndTicks, AllocateForEventsOnlyUntilTheListHasGrown) {
  Events events;
  EXPECT_GT(allocations_in_every_case(events), 0);
  EXPECT_EQ(allocations_in_every_case(events), 0);
}

}  // namespace
}  // namespace rockfall
