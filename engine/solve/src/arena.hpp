#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <vector>

namespace rockfall::solve {

/// A `T` in an arena. Unlike a pointer it has one size everywhere, so memory runs out at the same
/// moment in native and wasm.
template <class T>
struct Handle {
  std::uint32_t offset = 0;

  explicit operator bool() const { return offset != 0; }
};

/// Bytes in an arena.
struct Blob {
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
};

/// Memory that is taken in small blocks and never moved, so that growing causes no pause.
class Arena {
 public:
  explicit Arena(std::size_t limit_bytes);

  /// Until this is so, there is room for one more position with its bookkeeping.
  [[nodiscard]] bool full() const { return blocks_.size() + spare_blocks > most_blocks_; }

  template <class T>
  Handle<T> add(const T& value) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
    const std::uint32_t offset = allocate(sizeof(T));
    new (address(offset)) T(value);
    return {offset};
  }
  template <class T>
  T& operator[](Handle<T> handle) {
    return *std::launder(reinterpret_cast<T*>(address(handle.offset)));
  }

  Blob add_bytes(std::span<const std::byte> bytes);
  std::span<const std::byte> operator[](Blob blob) { return {address(blob.offset), blob.size}; }

 private:
  static constexpr std::uint32_t block_bytes = 1 << 16;
  static constexpr std::uint32_t alignment = 4;
  static constexpr std::size_t spare_blocks = 2;
  using Block = std::array<std::byte, block_bytes>;

  std::uint32_t allocate(std::size_t size);
  std::byte* address(std::uint32_t offset) {
    return blocks_[offset / block_bytes]->data() + (offset % block_bytes);
  }

  std::size_t most_blocks_;
  std::vector<std::unique_ptr<Block>> blocks_;
  std::uint32_t next_ = alignment;  ///< Offset 0 stands for nothing.
};

}  // namespace rockfall::solve
