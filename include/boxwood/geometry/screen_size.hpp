#pragma once

#include <boxwood/geometry/aabb.hpp>
#include <boxwood/geometry/mat4.hpp>

namespace boxwood {

/// The longer side, in pixels, of the rectangle that `box` projects to in a viewport of `width` by `height`: a
/// measure for choosing a level of detail.
///
/// The rectangle is not cut to the viewport, so a box does not shrink as it leaves the screen. A box that reaches
/// the plane of the eye is infinitely large. One that is wholly behind the eye, or not valid, has size 0.
float screenSize(const AABB& box, const Mat4& viewProjection, float width, float height);

}  // namespace boxwood
