#include "table.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace rockfall::solve {

std::uint64_t hash_of(std::span<const std::byte> bytes) {
  std::uint64_t hash = bytes.size();
  for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word)) {
    std::memcpy(&word, bytes.data(), sizeof word);
    hash = mixed(hash, word);
  }
  for (const std::byte byte : bytes) hash = mixed(hash, std::to_integer<std::uint64_t>(byte));
  return hash;
}

int& Table::operator[](std::span<const std::byte> key) {
  const auto hash = static_cast<std::uint32_t>(hash_of(key));
  Handle<Entry>* link = &root_;
  for (std::uint32_t turns = hash; *link; turns = std::rotr(turns, 2)) {
    Entry& entry = arena_[*link];
    if (entry.hash == hash && std::ranges::equal(arena_[entry.key], key)) return entry.number;
    link = &entry.branches[turns % entry.branches.size()];
  }
  *link = arena_.add(Entry{.hash = hash, .key = arena_.add_bytes(key)});
  return arena_[*link].number;
}

}  // namespace rockfall::solve
