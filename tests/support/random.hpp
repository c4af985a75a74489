#pragma once

#include <boxwood/boxwood.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace boxwood::test {

/// A product that is rounded before anything is added to it, whatever the compiler's flags.
inline float unfusedProduct(float a, float b) {
    const volatile float product = a * b;
    return product;
}

/// Seeded input that is the same with every standard library (SplitMix64).
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next() {
        std::uint64_t z = (m_state += 0x9E3779B97F4A7C15U);
        z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
        z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
        return z ^ (z >> 31);
    }

    std::size_t below(std::size_t count) { return std::size_t(next() % count); }
    bool oneIn(std::size_t count) { return below(count) == 0; }
    int axis() { return int(below(3)); }
    float between(float a, float b) { return a + unfusedProduct(b - a, float(next() >> 40) * 0x1p-24f); }
    /// A whole number from `a` to `b`, both included.
    float whole(int a, int b) { return float(a + int(below(std::size_t(b - a) + 1))); }
    /// A power of two from 2^a to 2^b.
    float magnitude(int a, int b) { return std::ldexp(1.0f, int(whole(a, b))); }

    Vec3 vector(float a, float b) { return {between(a, b), between(a, b), between(a, b)}; }
    Vec3 wholeVector(int a, int b) { return {whole(a, b), whole(a, b), whole(a, b)}; }

    /// Its centre is within `reach` of the origin, and its half sizes are up to `extent`.
    AABB box(float reach, float extent) {
        const Vec3 center = vector(-reach, reach);
        return AABB::fromCenterExtents(center, vector(0, extent));
    }

    /// With whole coordinates, so that ties, touches and flat boxes are common.
    AABB wholeBox(int reach, int size) {
        const Vec3 minimum = wholeVector(-reach, reach);
        return {minimum, minimum + wholeVector(0, size)};
    }

    Mat4 rotation() {
        const Vec3 about = vector(-1, 1);
        return Mat4::rotation(about, between(-4, 4));
    }

    template <class Range>
    auto pick(const Range& range) {
        return range[below(std::size(range))];
    }

    template <class T>
    void shuffle(std::vector<T>& values) {
        for (std::size_t i = values.size(); i > 1; --i) std::swap(values[i - 1], values[below(i)]);
    }

private:
    std::uint64_t m_state;
};

}  // namespace boxwood::test
