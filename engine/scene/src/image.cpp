#include "scene/image.hpp"

#include <algorithm>

namespace rockfall {

void Image::resize(Size size) {
  size_ = size;
  pixels_.resize(size.area());
}

Rect Image::clip(Rect rect) const {
  const Point first{std::max(rect.corner.x, 0), std::max(rect.corner.y, 0)};
  const int width = std::min(rect.corner.x + rect.size.width, size_.width) - first.x;
  const int height = std::min(rect.corner.y + rect.size.height, size_.height) - first.y;
  return width > 0 && height > 0 ? Rect{first, {width, height}} : Rect{};
}

void Image::fill(Rect rect, Colour colour) {
  const auto [first, size] = clip(rect);
  for (int y = 0; y < size.height; ++y)
    std::fill_n(&(*this)[first + Point{0, y}], size.width, colour);
}

void Image::outline(Rect rect, int thickness, Colour colour) {
  const auto [width, height] = rect.size;
  fill({rect.corner, {width, thickness}}, colour);
  fill({rect.corner, {thickness, height}}, colour);
  fill({rect.corner + Point{0, height - thickness}, {width, thickness}}, colour);
  fill({rect.corner + Point{width - thickness, 0}, {thickness, height}}, colour);
}

void Image::copy(const Image& source, Point corner) {
  const auto [first, size] = clip({corner, source.size()});
  for (int y = 0; y < size.height; ++y) {
    const Point row = first + Point{0, y};
    std::copy_n(&source[row - corner], size.width, &(*this)[row]);
  }
}

void Image::blend(const Image& source, Point corner) {
  for_each_point(clip({corner, source.size()}), [&](Point pixel) {
    const Colour colour = source[pixel - corner];
    const std::uint32_t alpha = colour >> 24;
    (*this)[pixel] = mix((*this)[pixel], colour, alpha + (alpha >> 7));
  });
}

}  // namespace rockfall
