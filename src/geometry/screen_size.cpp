#include <boxwood/geometry/screen_size.hpp>

#include <algorithm>
#include <limits>

namespace boxwood {

float screenSize(const AABB& box, const Mat4& viewProjection, float width, float height) {
    if (!box.isValid() || !isFinite(viewProjection)) return 0;
    AABB onScreen;
    int behind = 0;
    for (const Vec3 corner : box.corners()) {
        const Vec4 clip = viewProjection * Vec4{corner.x, corner.y, corner.z, 1};
        if (clip.w > 0) {
            onScreen = onScreen.merged(Vec3{clip.x / clip.w, clip.y / clip.w, 0});
        } else {
            ++behind;
        }
    }
    if (behind == 8) return 0;
    if (behind > 0 || !onScreen.isValid()) return std::numeric_limits<float>::infinity();
    // The viewport spans two units, so half sizes are shares of it.
    return std::max(onScreen.extents().x * width, onScreen.extents().y * height);
}

}  // namespace boxwood
