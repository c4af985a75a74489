// Projection matrices of every kind that a game may use. The camera looks down -Z.
#pragma once

#include "support/random.hpp"

namespace boxwood::test {

struct Lens {
    /// The half width and half height of the view: at distance 1, or everywhere if it is orthographic.
    float halfWidth = 1, halfHeight = 1;
    float nearest = 1, farthest = 16;
    ClipDepth depth = ClipDepth::ZeroToOne;
    bool isReversed = false, isInfinite = false, isOrthographic = false;

    Mat4 projection() const {
        double atNearest = depth == ClipDepth::ZeroToOne ? 0 : -1, atFarthest = 1;
        if (isReversed) std::swap(atNearest, atFarthest);
        Mat4 m = Mat4::scaling({1 / halfWidth, 1 / halfHeight, 1});
        if (isOrthographic) {
            const double slope = (atFarthest - atNearest) / (double(farthest) - nearest);
            m[2].z = float(-slope);
            m[3].z = float(atNearest - slope * nearest);
        } else {
            // Depth is a + b / distance.
            const double b = (atNearest - atFarthest) / (1.0 / nearest - (isInfinite ? 0 : 1.0 / farthest));
            m[2] = {0, 0, float(isInfinite ? -atFarthest : b / farthest - atFarthest), -1};
            m[3] = {0, 0, float(b), 0};
        }
        return m;
    }

    Frustum frustum(const Mat4& view = {}) const { return Frustum::fromViewProjection(projection() * view, depth); }
};

/// A lens that sees about as far as `range`.
inline Lens randomLens(Random& random, float range) {
    Lens lens{.halfWidth = random.between(0.2f, 2),
              .halfHeight = random.between(0.2f, 2),
              .nearest = range * random.between(0.01f, 0.2f),
              .farthest = range * random.between(0.5f, 1),
              .depth = random.oneIn(2) ? ClipDepth::ZeroToOne : ClipDepth::MinusOneToOne,
              .isReversed = random.oneIn(2),
              .isInfinite = random.oneIn(3)};
    if (!lens.isInfinite && random.oneIn(3)) {
        lens.isOrthographic = true;
        lens.halfWidth *= range / 4;
        lens.halfHeight *= range / 4;
    }
    return lens;
}

}  // namespace boxwood::test
