// Vectors of three and four floats.
//
// Sums of products, here and throughout the geometry, are taken in doubles. The product of two floats is exact in a
// double, so the result is the same whether or not the game's compiler fuses a multiply with an add. The operators of
// `Vec3` and `Vec4` are those of floats: the compiler may fuse the game's `position + velocity * time`.
#pragma once

#include <cmath>
#include <limits>

namespace boxwood {

struct Vec3 {
    float x = 0, y = 0, z = 0;

    /// From anything with `[0]` to `[2]`: `glm::vec3`, `simd_float3`, an array, a pointer to floats.
    template <class Other>
    static constexpr Vec3 from(const Other& v) {
        return {float(v[0]), float(v[1]), float(v[2])};
    }

    /// To anything made from three floats, such as `v.as<glm::vec3>()` or `v.as<std::array<float, 3>>()`.
    template <class Other>
    constexpr Other as() const {
        return Other{x, y, z};
    }

    constexpr float& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    constexpr const float& operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator-(Vec3 v) { return {-v.x, -v.y, -v.z}; }
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    /// Component by component.
    friend constexpr Vec3 operator*(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
    friend constexpr Vec3 operator*(Vec3 v, float s) { return {v.x * s, v.y * s, v.z * s}; }
    friend constexpr Vec3 operator*(float s, Vec3 v) { return v * s; }
    friend constexpr Vec3 operator/(Vec3 v, float s) { return {v.x / s, v.y / s, v.z / s}; }

    constexpr Vec3& operator+=(Vec3 v) { return *this = *this + v; }
    constexpr Vec3& operator-=(Vec3 v) { return *this = *this - v; }
    constexpr Vec3& operator*=(float s) { return *this = *this * s; }
    constexpr Vec3& operator/=(float s) { return *this = *this / s; }
};

struct Vec4 {
    float x = 0, y = 0, z = 0, w = 0;

    /// From anything with `[0]` to `[3]`.
    template <class Other>
    static constexpr Vec4 from(const Other& v) {
        return {float(v[0]), float(v[1]), float(v[2]), float(v[3])};
    }

    /// To anything made from four floats.
    template <class Other>
    constexpr Other as() const {
        return Other{x, y, z, w};
    }

    constexpr Vec3 xyz() const { return {x, y, z}; }

    constexpr float& operator[](int i) { return i == 0 ? x : i == 1 ? y : i == 2 ? z : w; }
    constexpr const float& operator[](int i) const { return i == 0 ? x : i == 1 ? y : i == 2 ? z : w; }

    friend constexpr bool operator==(Vec4, Vec4) = default;
    friend constexpr Vec4 operator-(Vec4 v) { return {-v.x, -v.y, -v.z, -v.w}; }
    friend constexpr Vec4 operator+(Vec4 a, Vec4 b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }
    friend constexpr Vec4 operator-(Vec4 a, Vec4 b) { return {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w}; }
    friend constexpr Vec4 operator*(Vec4 v, float s) { return {v.x * s, v.y * s, v.z * s, v.w * s}; }
    friend constexpr Vec4 operator*(float s, Vec4 v) { return v * s; }
    friend constexpr Vec4 operator/(Vec4 v, float s) { return {v.x / s, v.y / s, v.z / s, v.w / s}; }
};

namespace detail {

constexpr double exactProduct(float a, float b) {
    return double(a) * double(b);
}

constexpr double wideDot(Vec3 a, Vec3 b) {
    return exactProduct(a.x, b.x) + exactProduct(a.y, b.y) + exactProduct(a.z, b.z);
}

}  // namespace detail

constexpr float dot(Vec3 a, Vec3 b) {
    return float(detail::wideDot(a, b));
}

constexpr float dot(Vec4 a, Vec4 b) {
    return float(detail::wideDot(a.xyz(), b.xyz()) + detail::exactProduct(a.w, b.w));
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
    using detail::exactProduct;
    return {float(exactProduct(a.y, b.z) - exactProduct(a.z, b.y)),
            float(exactProduct(a.z, b.x) - exactProduct(a.x, b.z)),
            float(exactProduct(a.x, b.y) - exactProduct(a.y, b.x))};
}

inline float length(Vec3 v) {
    return float(std::sqrt(detail::wideDot(v, v)));
}

/// `v` at length 1. The zero vector stays zero.
inline Vec3 normalize(Vec3 v) {
    const double size = std::sqrt(detail::wideDot(v, v));
    return size == 0 ? v : Vec3{float(double(v.x) / size), float(double(v.y) / size), float(double(v.z) / size)};
}

/// The smaller of each component.
constexpr Vec3 componentMin(Vec3 a, Vec3 b) {
    return {b.x < a.x ? b.x : a.x, b.y < a.y ? b.y : a.y, b.z < a.z ? b.z : a.z};
}

/// The larger of each component.
constexpr Vec3 componentMax(Vec3 a, Vec3 b) {
    return {a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y, a.z < b.z ? b.z : a.z};
}

/// The largest finite float. The brackets keep a `max` macro away.
inline constexpr float kLargestFloat = (std::numeric_limits<float>::max)();

/// Whether every component is within `limit` of zero. A NaN is not.
constexpr bool isWithin(Vec3 v, float limit) {
    return v.x >= -limit && v.x <= limit && v.y >= -limit && v.y <= limit && v.z >= -limit && v.z <= limit;
}

/// Whether no component is NaN or infinite.
constexpr bool isFinite(Vec3 v) {
    return isWithin(v, kLargestFloat);
}

constexpr bool hasNaN(Vec3 v) {
    return !isWithin(v, std::numeric_limits<float>::infinity());
}

}  // namespace boxwood
