#include "scene/camera.hpp"

#include <algorithm>
#include <cmath>

#include "play/run.hpp"
#include "scene/image.hpp"

namespace rockfall {
namespace {

/// The share of the way covered in a millisecond: 1 - 0.1^(1/200), for 90% in 200 ms.
constexpr double easing = 0.011446905;
/// How far the camera trails a player who keeps walking.
constexpr double walking_lag = (double{tile_px} / step_ms) * (1 - easing) / easing;

double goal_along(double cave, double view, double subject) {
  return cave <= view ? (cave - view) / 2 : std::clamp(subject - (view / 2), 0.0, cave - view);
}

/// At walking pace the camera takes on all of the subject's rounding, and at rest none of it.
double steadied(double corner, double goal, double subject) {
  const double pace = std::min(1.0, std::abs(goal - corner) / walking_lag);
  return corner + (pace * (rounded(subject) - subject));
}

}  // namespace

Camera::Camera(Vector cave, Vector view, Vector subject)
    : cave_(cave), view_(view), corner_(goal(subject)) {}

void Camera::follow(Vector subject) {
  const Vector to = goal(subject);
  corner_.x += (to.x - corner_.x) * easing;
  corner_.y += (to.y - corner_.y) * easing;
}

Vector Camera::steady_corner(Vector subject) const {
  const Vector to = goal(subject);
  return {steadied(corner_.x, to.x, subject.x), steadied(corner_.y, to.y, subject.y)};
}

Vector Camera::goal(Vector subject) const {
  return {goal_along(cave_.x, view_.x, subject.x), goal_along(cave_.y, view_.y, subject.y)};
}

}  // namespace rockfall
