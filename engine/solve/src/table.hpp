#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "arena.hpp"

namespace rockfall::solve {

/// Stirs `value` into `hash`.
constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
  return hash ^ (hash >> 29);
}

std::uint64_t hash_of(std::span<const std::byte> bytes);

/// A number for each key. It is a tree that branches on the key's hash, so it is never rehashed.
/// Keys are compared in full, since a proof cannot rest on hashes being different.
class Table {
 public:
  explicit Table(Arena& arena) : arena_(arena) {}

  /// The number of a new key is 0.
  int& operator[](std::span<const std::byte> key);
  int& operator[](std::uint64_t key) { return (*this)[std::as_bytes(std::span(&key, 1))]; }

 private:
  struct Entry {
    std::array<Handle<Entry>, 4> branches{};
    std::uint32_t hash = 0;
    Blob key;
    int number = 0;
  };

  Arena& arena_;
  Handle<Entry> root_;
};

}  // namespace rockfall::solve
