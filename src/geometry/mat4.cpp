#include <boxwood/geometry/mat4.hpp>

#include <cmath>

namespace boxwood {
namespace {

Mat4 turnOf(double x, double y, double z, double w) {
    const double lengthSquared = x * x + y * y + z * z + w * w;
    if (lengthSquared == 0) return {};
    const double s = 2 / lengthSquared;
    return {{{float(1 - s * (y * y + z * z)), float(s * (x * y + z * w)), float(s * (x * z - y * w)), 0},
             {float(s * (x * y - z * w)), float(1 - s * (x * x + z * z)), float(s * (y * z + x * w)), 0},
             {float(s * (x * z + y * w)), float(s * (y * z - x * w)), float(1 - s * (x * x + y * y)), 0},
             {0, 0, 0, 1}}};
}

struct SineAndCosine {
    double sine, cosine;
};

/// C libraries differ in the last bit of these, so they come from Taylor's series, in operations that IEEE 754 fixes.
/// Both may have the wrong sign, which makes a quaternion of the same turn.
SineAndCosine sineAndCosineOf(double angle) {
    constexpr double kPi = 3.141592653589793;
    double x = std::fmod(angle, kPi);
    if (std::abs(x) > kPi / 2) x -= std::copysign(kPi, x);
    const double square = x * x;
    double sine = 1, cosine = 1;
    // Within a quarter turn, the first term left out is below 2e-17.
    for (int k = 20; k > 0; k -= 2) {
        sine = 1 - sine * (square / (k * (k + 1)));
        cosine = 1 - cosine * (square / (k * (k - 1)));
    }
    return {x * sine, cosine};
}

}  // namespace

Mat4 Mat4::rotation(Vec3 axis, float radians) {
    const double x = axis.x, y = axis.y, z = axis.z;
    const auto [sine, cosine] = sineAndCosineOf(double(radians) / 2);
    return turnOf(x * sine, y * sine, z * sine, std::sqrt(x * x + y * y + z * z) * cosine);
}

Mat4 Mat4::fromQuaternion(Vec4 quaternion) {
    return turnOf(quaternion.x, quaternion.y, quaternion.z, quaternion.w);
}

}  // namespace boxwood
