#pragma once

#include <boxwood/geometry/box_collider.hpp>

namespace boxwood {

/// The colours of colliders, as red, green, blue and alpha. The first that applies wins.
struct Palette {
    Vec4 hitColor{1, 0.18f, 0.18f, 1};
    Vec4 triggerColor{1, 0.92f, 0.10f, 0.55f};
    Vec4 staticColor{0.55f, 0.58f, 0.65f, 1};
    Vec4 defaultColor{0.15f, 0.95f, 0.35f, 1};

    constexpr Vec4 colorOf(const BoxCollider& collider) const {
        if (collider.hit) return hitColor;
        if (collider.isTrigger) return triggerColor;
        return collider.isStatic ? staticColor : defaultColor;
    }
};

}  // namespace boxwood
