// The scenes know nothing of Boxwood, so that every engine gets the same numbers. This converts their boxes.
#pragma once

#include "scenes.hpp"

#include <boxwood/geometry/aabb.hpp>

namespace bench {

inline boxwood::AABB toAABB(const scenes::Box& box) {
    return {boxwood::Vec3::from(box.lo), boxwood::Vec3::from(box.hi)};
}

}  // namespace bench
