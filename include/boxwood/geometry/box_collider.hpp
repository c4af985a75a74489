#pragma once

#include <boxwood/geometry/aabb.hpp>

#include <cstdint>
#include <optional>

namespace boxwood {

/// Layers are bits. These four have names; the other 28 are the game's.
inline constexpr std::uint32_t kLayerDefault = 1, kLayerPlayer = 2, kLayerTerrain = 4, kLayerTrigger = 8;
inline constexpr std::uint32_t kAllLayers = 0xFFFFFFFF;

/// What `World::add` takes and `World::collider` gives back.
struct BoxCollider {
    /// The box before its transform.
    AABB localAABB{};
    /// The box after its transform. `World` computes it.
    AABB worldAABB{};
    /// A trigger detects, but never blocks or pushes. Queries leave triggers out unless they are asked for.
    bool isTrigger = false;
    /// A static collider never pairs with another, and costs nothing in a frame in which it did not change.
    bool isStatic = false;
    /// Whether it was in some pair at the last update. `World` computes it.
    bool hit = false;
    /// The layers that it is on.
    std::uint32_t layerMask = kAllLayers;
    /// The layers that it meets. Unset means `layerMask`.
    std::optional<std::uint32_t> collidesWith{};
    /// The game's own, such as an entity's number.
    std::uint64_t userData = 0;

    friend constexpr bool operator==(const BoxCollider&, const BoxCollider&) = default;
};

/// The definition of a pair: the world boxes intersect, they are not both static, and each is on a layer that the
/// other meets. `World::pairs` equals this test on every two colliders.
constexpr bool isPair(const BoxCollider& a, const BoxCollider& b) {
    return a.worldAABB.intersects(b.worldAABB) && !(a.isStatic && b.isStatic) &&
           (a.layerMask & b.collidesWith.value_or(b.layerMask)) != 0 &&
           (b.layerMask & a.collidesWith.value_or(a.layerMask)) != 0;
}

}  // namespace boxwood
