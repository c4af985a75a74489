#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace boxwood {

/// Names a collider in the `World` that gave it out. Zero is null. Once its collider is removed, an id never names
/// another. Ids are ordered, but a later one need not be greater.
struct ColliderId {
    std::uint64_t value = 0;

    constexpr explicit operator bool() const { return value != 0; }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0 that the compiler writes
    friend constexpr auto operator<=>(ColliderId, ColliderId) = default;
};

/// Two colliders that touch, with `a < b`. Pairs are ordered by `a`, then `b`.
struct Pair {
    ColliderId a, b;

    /// The one that is not `id`.
    constexpr ColliderId other(ColliderId id) const { return id == a ? b : a; }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0 that the compiler writes
    friend constexpr auto operator<=>(const Pair&, const Pair&) = default;
};

}  // namespace boxwood

template <>
struct std::hash<boxwood::ColliderId> {
    std::size_t operator()(boxwood::ColliderId id) const noexcept {
        const std::uint64_t mixed = id.value * 0x9E3779B97F4A7C15U;
        return std::size_t(mixed ^ (mixed >> 32));
    }
};

template <>
struct std::hash<boxwood::Pair> {
    std::size_t operator()(const boxwood::Pair& pair) const noexcept {
        const std::hash<boxwood::ColliderId> hashOf;
        return hashOf({hashOf(pair.a) + pair.b.value});
    }
};
