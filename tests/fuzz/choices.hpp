#pragma once

#include "fuzz/fuzz_target.hpp"

#include <boxwood/boxwood.hpp>

#include <array>
#include <cmath>
#include <cstring>
#include <limits>

namespace boxwood::fuzz {

/// Reads an input as a script's choices. Past its end every byte is 0.
class Choices {
public:
    explicit Choices(Bytes input) : m_rest(input) {}

    bool isOver() const { return m_rest.empty(); }

    unsigned byte() {
        if (m_rest.empty()) return 0;
        return unsigned(std::exchange(m_rest, m_rest.subspan(1)).front());
    }

    /// Of more than 256, two bytes choose.
    std::size_t below(std::size_t count) {
        const std::size_t low = byte();
        return (count > 256 ? low | byte() << 8 : low) % count;
    }

    /// False at the end of the input.
    bool oneIn(std::size_t count) { return below(count) == count - 1; }

    int whole(int least, int most) { return least + int(below(std::size_t(most - least) + 1)); }

    template <class Range>
    auto pick(const Range& range) {
        return range[below(std::size(range))];
    }

    /// Up to `reach` in size, in quarters, which tie and touch, or in tenths, which miss by a rounding.
    float tame(int reach) {
        const unsigned bits = byte();
        const int parts = bits % 2 == 0 ? 4 : 10, most = std::min(reach * parts, 63);
        return float((int(bits / 2) + most) % (2 * most + 1) - most) / float(parts);
    }

    /// Any float, but mostly a tame one.
    float wild() {
        using Limits = std::numeric_limits<float>;
        const unsigned kind = byte();
        if (kind < 192) return tame(8);
        const float sign = kind % 2 == 0 ? 1.0f : -1.0f;
        if (kind < 208) return std::nextafter(tame(8), sign * Limits::max());
        if (kind < 228) return std::ldexp(sign, whole(-149, 106));
        if (kind < 244) {
            return sign *
                   pick(std::array{0.0f, Limits::denorm_min(), 1e-18f, 1e7f, 9e17f, kMaxCoordinate, 1.0000001e18f,
                                   kMaxCastCoordinate, Limits::max(), Limits::infinity(), Limits::quiet_NaN()});
        }
        std::uint32_t bits = 0;
        for (int i = 0; i < 4; ++i) bits = bits << 8 | byte();
        float number = 0;
        std::memcpy(&number, &bits, sizeof number);
        return number;
    }

    Vec3 tameVector(int reach) { return {tame(reach), tame(reach), tame(reach)}; }
    Vec3 wildVector() { return {wild(), wild(), wild()}; }

    /// It may be inverted, but seldom is.
    AABB wildBox() {
        const Vec3 a = wildVector(), b = wildVector();
        return oneIn(32) ? AABB{a, b} : AABB{componentMin(a, b), componentMax(a, b)};
    }

    Mat4 wildTransform() {
        Mat4 transform = Mat4::translation(wildVector());
        for (std::size_t left = below(4); left > 0; --left) {
            const int column = whole(0, 2), row = oneIn(32) ? 3 : whole(0, 2);
            transform[column][row] = wild();
        }
        return transform;
    }

private:
    Bytes m_rest;
};

inline bool isBoxWithin(const AABB& box, float limit) {
    return !box.isEmpty() && isWithin(box.minimum, limit) && isWithin(box.maximum, limit);
}

}  // namespace boxwood::fuzz
