#pragma once

#include "support/printing.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace boxwood::test {

inline constexpr AABB kUnitBox{{0, 0, 0}, {1, 1, 1}};
inline constexpr float kNotANumber = std::numeric_limits<float>::quiet_NaN();
inline constexpr float kEndless = std::numeric_limits<float>::infinity();

inline testing::AssertionResult isNear(Vec3 a, Vec3 b, float tolerance = 1e-5f) {
    if (isWithin(a - b, tolerance)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << a << " is not near " << b;
}

/// The unit box with a NaN for one of its six numbers.
inline AABB boxWithNaN(int index) {
    AABB box = kUnitBox;
    (index < 3 ? box.minimum : box.maximum)[index % 3] = kNotANumber;
    return box;
}

}  // namespace boxwood::test
