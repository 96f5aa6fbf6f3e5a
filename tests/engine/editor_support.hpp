#pragma once

#include "edit/editor.hpp"
#include "support.hpp"

namespace rockfall {

/// Moves the cursor there as a mouse does.
inline void point_at(Editor& editor, Point cell) {
  const auto [corner, size] = editor.chart().square(cell);
  editor.point_at({corner.x + (size.width / 2.0), corner.y + (size.height / 2.0)});
}

inline void drag(Editor& editor, Point from, Point to) {
  point_at(editor, from);
  editor.pen_down();
  point_at(editor, to);
  editor.pen_up();
}

inline void dab(Editor& editor, std::string_view brush, Point cell) {
  editor.choose(brush);
  drag(editor, cell, cell);
}

}  // namespace rockfall
