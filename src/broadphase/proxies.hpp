// What the broad phase knows of each box.
#pragma once

#include "broadphase/support/buffer.hpp"

#include <boxwood/geometry/aabb.hpp>

#include <cstdint>

namespace boxwood::detail {

/// A box's index in every table. It fits in 28 bits.
using Slot = std::uint32_t;

/// A box with its layers, in two halves that each fill a 128-bit vector.
struct alignas(32) Proxy {
    Vec3 minimum;
    std::uint32_t layers = 0;
    Vec3 maximum;
    /// The layers that it collides with.
    std::uint32_t meets = 0;

    AABB box() const { return {minimum, maximum}; }
};

enum ProxyFlag : std::uint8_t {
    kStatic = 1,
    kTrigger = 2,
    /// It changed lately, so each update looks at it. Otherwise it rests in a tree.
    kAwake = 4,
    /// It looks for new candidates in this update, and its old ones are dropped.
    kSearching = 8,
    /// It was added or removed, or its filter changed: all its pairs end, though they may begin again at once.
    kSevered = 16,
    /// It was added since the last update.
    kNew = 32,
    kRemoved = 64,
};

/// The tables, all indexed by slot.
struct Proxies {
    Buffer<Proxy> now;
    Buffer<std::uint8_t> flags;
    /// How many more updates it may stay still before it is put to rest.
    Buffer<std::uint8_t> patience;
    /// The box at the last update. This and `padded` are lengthened by the update, not by each addition.
    Buffer<AABB> before;
    /// A box round `now` that is meant to hold it for some frames. For a resting box it is the box itself.
    Buffer<AABB> padded;

    bool has(Slot slot, unsigned anyOf) const { return (flags[slot] & anyOf) != 0; }
    void set(Slot slot, unsigned flag, bool on = true) {
        flags[slot] = std::uint8_t(on ? flags[slot] | flag : flags[slot] & ~flag);
    }
};

/// The updates without a move after which a box is put to rest. Resting and waking each cost about as much as this
/// many updates spent awake, so no pattern of moves pays more than a few times what it must.
inline constexpr std::uint8_t kPatience = 24;

}  // namespace boxwood::detail
