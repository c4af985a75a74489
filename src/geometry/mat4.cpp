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

}  // namespace

Mat4 Mat4::rotation(Vec3 axis, float radians) {
    const double x = axis.x, y = axis.y, z = axis.z;
    const double sine = std::sin(double(radians) / 2), cosine = std::cos(double(radians) / 2);
    return turnOf(x * sine, y * sine, z * sine, std::sqrt(x * x + y * y + z * z) * cosine);
}

Mat4 Mat4::fromQuaternion(Vec4 quaternion) {
    return turnOf(quaternion.x, quaternion.y, quaternion.z, quaternion.w);
}

}  // namespace boxwood
