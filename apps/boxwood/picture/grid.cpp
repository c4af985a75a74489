#include "picture/grid.hpp"

#include "picture/camera.hpp"

#include <cmath>

namespace boxwood::app {
namespace {

constexpr int kGridReach = 20;

float gridSpacing(float radius) {
    const float least = radius / 15, decade = std::pow(10.0f, std::floor(std::log10(least)));
    for (const float times : {1.0f, 2.0f, 5.0f})
        if (decade * times >= least) return decade * times;
    return decade * 10;
}

}  // namespace

void submitGrid(BoxBatch& batch, const AABB& bounds) {
    const float radius = radiusOf(bounds), spacing = gridSpacing(radius);
    const float bottom = bounds.isEmpty() ? 0 : bounds.minimum.y;
    const auto snapped = [&](float at) { return std::round(at / spacing) * spacing; };
    const Vec3 middle{snapped(bounds.center().x), bottom > 0 && bottom < radius ? 0 : bottom,
                      snapped(bounds.center().z)};

    // Each cell gives two of its edges, as boxes with no width, so that the grid can fade towards its rim.
    for (int x = -kGridReach; x <= kGridReach; ++x) {
        for (int z = -kGridReach; z <= kGridReach; ++z) {
            const float strength = 1 - float(x * x + z * z) / (kGridReach * kGridReach);
            if (strength <= 0) continue;
            const Vec3 corner = middle + Vec3{float(x), 0, float(z)} * spacing;
            // Such a box draws its one line four times.
            const Vec4 color{0.4f, 0.5f, 0.7f, 0.07f * strength};
            batch.submit({corner, corner + Vec3{spacing, 0, 0}}, color);
            batch.submit({corner, corner + Vec3{0, 0, spacing}}, color);
        }
    }
}

}  // namespace boxwood::app
