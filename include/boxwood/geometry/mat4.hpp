#pragma once

#include <boxwood/geometry/vec.hpp>

namespace boxwood {

/// A column-major matrix for column vectors, laid out as in GLM, GLSL and Metal. `Mat4{}` is the identity, and
/// `a * b` applies `b` first.
struct Mat4 {
    Vec4 columns[4] = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};

    static constexpr Mat4 translation(Vec3 by) {
        return {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {by.x, by.y, by.z, 1}}};
    }

    static constexpr Mat4 scaling(Vec3 by) {
        return {{{by.x, 0, 0, 0}, {0, by.y, 0, 0}, {0, 0, by.z, 0}, {0, 0, 0, 1}}};
    }

    /// A right-handed turn about `axis`, which may have any length. A zero axis gives the identity. The result is
    /// the same on every platform, since it does not use the C library's sine.
    static Mat4 rotation(Vec3 axis, float radians);

    /// The turn of the quaternion (x, y, z, w), which may have any length. A zero one gives the identity.
    static Mat4 fromQuaternion(Vec4 quaternion);

    /// From 16 floats, one column after another.
    static constexpr Mat4 fromColumnMajor(const float* values) {
        return {{Vec4::from(values), Vec4::from(values + 4), Vec4::from(values + 8), Vec4::from(values + 12)}};
    }

    /// Writes 16 floats, one column after another.
    constexpr void toColumnMajor(float* values) const {
        for (int i = 0; i < 16; ++i) values[i] = columns[i / 4][i % 4];
    }

    /// From a matrix indexed `[column][row]` such as `glm::mat4`, or one with `columns` such as `simd_float4x4`.
    template <class Other>
    static constexpr Mat4 from(const Other& m) {
        if constexpr (requires { m.columns; }) {
            return from(m.columns);
        } else {
            return {{Vec4::from(m[0]), Vec4::from(m[1]), Vec4::from(m[2]), Vec4::from(m[3])}};
        }
    }

    /// To either kind of matrix that `from` takes: `m.as<glm::mat4>()`.
    template <class Other>
    constexpr Other as() const {
        Other m{};
        for (int column = 0; column < 4; ++column) {
            for (int i = 0; i < 4; ++i) {
                if constexpr (requires { m.columns; }) {
                    m.columns[column][i] = columns[column][i];
                } else {
                    m[column][i] = columns[column][i];
                }
            }
        }
        return m;
    }

    constexpr Vec4& operator[](int column) { return columns[column]; }
    constexpr const Vec4& operator[](int column) const { return columns[column]; }
    constexpr Vec4 row(int i) const { return {columns[0][i], columns[1][i], columns[2][i], columns[3][i]}; }

    /// Whether the last row is (0, 0, 0, 1), so that the matrix does not project. The 1 may be off by the rounding
    /// that an inverse leaves there.
    constexpr bool isAffine() const {
        constexpr float kRounding = 1e-5f;
        return row(3).xyz() == Vec3{} && columns[3].w >= 1 - kRounding && columns[3].w <= 1 + kRounding;
    }

    /// Where an affine matrix takes a point. The last row is not read.
    constexpr Vec3 transformPoint(Vec3 point) const { return (*this * Vec4{point.x, point.y, point.z, 1}).xyz(); }

    /// As `transformPoint`, without the translation.
    constexpr Vec3 transformDirection(Vec3 v) const { return (*this * Vec4{v.x, v.y, v.z, 0}).xyz(); }

    friend constexpr bool operator==(const Mat4& a, const Mat4& b) {
        return a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3];
    }

    friend constexpr Vec4 operator*(const Mat4& m, Vec4 v) {
        return {dot(m.row(0), v), dot(m.row(1), v), dot(m.row(2), v), dot(m.row(3), v)};
    }

    friend constexpr Mat4 operator*(const Mat4& a, const Mat4& b) { return {{a * b[0], a * b[1], a * b[2], a * b[3]}}; }
};

/// Whether no element is NaN or infinite.
constexpr bool isFinite(const Mat4& m) {
    return isFinite(m[0].xyz()) && isFinite(m[1].xyz()) && isFinite(m[2].xyz()) && isFinite(m[3].xyz()) &&
           isFinite(m.row(3).xyz()) && isFinite(Vec3{m[3].w, 0, 0});
}

}  // namespace boxwood
