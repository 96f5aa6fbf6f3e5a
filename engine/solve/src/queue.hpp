#pragma once

#include <cstdint>
#include <utility>

#include "arena.hpp"

namespace rockfall::solve {

/// A priority queue in an arena, least first. It is a leftist heap: one word until it is used, and
/// logarithmic in every operation, not just on average.
template <class T>
class Queue {
 public:
  struct Item {
    T value;
    int priority = 0;
    Handle<Item> left{};
    Handle<Item> right{};
    int right_depth = 1;
  };

  [[nodiscard]] bool empty() const { return !top_; }

  void push(Arena& arena, const T& value, int priority) {
    top_ = merge(arena, top_, arena.add(Item{value, priority}));
  }

  /// The item stays in the arena, so that it can be put back at no cost in memory.
  Handle<Item> pop(Arena& arena) {
    const Handle<Item> least = top_;
    top_ = merge(arena, arena[least].left, arena[least].right);
    arena[least] = {arena[least].value, arena[least].priority};
    return least;
  }
  void put_back(Arena& arena, Handle<Item> item) { top_ = merge(arena, top_, item); }

 private:
  // NOLINTNEXTLINE(misc-no-recursion): as deep as the logarithm of the size
  static Handle<Item> merge(Arena& arena, Handle<Item> a, Handle<Item> b) {
    if (!a || !b) return a ? a : b;
    if (arena[b].priority < arena[a].priority) std::swap(a, b);
    const auto depth = [&](Handle<Item> item) { return item ? arena[item].right_depth : 0; };
    Item& top = arena[a];
    top.right = merge(arena, top.right, b);
    if (depth(top.left) < depth(top.right)) std::swap(top.left, top.right);
    top.right_depth = depth(top.right) + 1;
    return a;
  }

  Handle<Item> top_;
};

}  // namespace rockfall::solve
