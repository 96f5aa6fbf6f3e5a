// Stands in for libFuzzer, which GCC lacks: gives the target each file of the folders named.

#include <filesystem>
#include <fstream>
#include <iterator>
#include <span>
#include <vector>

#include "target.hpp"

int main(int argc, char** argv) {
  int tried = 0;
  for (const char* folder : std::span(argv, argc).subspan(1)) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      // First, so that the last line before a crash names its cause.
      std::fprintf(stderr, "Trying %s\n", entry.path().c_str());
      std::ifstream file(entry.path(), std::ios::binary);
      const std::vector<std::uint8_t> input(std::istreambuf_iterator<char>(file), {});
      LLVMFuzzerTestOneInput(input.data(), input.size());
      ++tried;
    }
  }
  std::printf("%d inputs passed\n", tried);
  return tried > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
