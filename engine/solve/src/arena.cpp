#include "arena.hpp"

#include <algorithm>

namespace rockfall::solve {

Arena::Arena(std::size_t limit_bytes)
    : most_blocks_(std::min<std::size_t>(limit_bytes, std::size_t{1} << 31) / block_bytes) {}

Blob Arena::add_bytes(std::span<const std::byte> bytes) {
  const std::uint32_t offset = allocate(bytes.size());
  std::ranges::copy(bytes, address(offset));
  return {offset, static_cast<std::uint32_t>(bytes.size())};
}

std::uint32_t Arena::allocate(std::size_t size) {
  const auto end = static_cast<std::uint32_t>(blocks_.size() * block_bytes);
  if (next_ + size >= end) {
    blocks_.push_back(std::make_unique_for_overwrite<Block>());
    next_ = std::max(next_, end);
  }
  const std::uint32_t offset = next_;
  next_ += (size + alignment - 1) / alignment * alignment;
  return offset;
}

}  // namespace rockfall::solve
