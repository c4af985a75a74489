#pragma once

#include "support/digest.hpp"
#include "support/plain_world.hpp"
#include "support/random.hpp"

#include <unordered_map>

namespace boxwood::test {

/// Makes each change to a `World` and to a `PlainWorld`, and fails the running test where they disagree.
/// A change of one collider goes through the single call, and one of several through the batch.
class CheckedWorld {
public:
    explicit CheckedWorld(WorldOptions options = {});

    const World& world() const { return m_world; }
    const PlainWorld& plain() const { return m_plain; }
    const BoxCollider& collider(ColliderId id) const { return m_plain.entries.at(id).collider; }
    Digest& digest() { return m_digest; }

    std::vector<ColliderId> add(std::span<const BoxCollider> colliders, std::span<const Mat4> transforms = {});
    void remove(std::span<const ColliderId> ids);
    void setWorldAABBs(std::span<const ColliderId> ids, std::span<const AABB> boxes);
    void setTransforms(std::span<const ColliderId> ids, std::span<const Mat4> transforms);
    void setPositions(std::span<const ColliderId> ids, std::span<const Vec3> positions);
    void setLocalAABB(ColliderId id, const AABB& box);
    void setLayers(ColliderId id, std::uint32_t layerMask, std::optional<std::uint32_t> collidesWith);
    void setStatic(ColliderId id, bool isStatic);
    void setTrigger(ColliderId id, bool isTrigger);
    void setUserData(ColliderId id, std::uint64_t userData);

    /// Updates, and checks the events, and that it is refused just when there would be too many pairs.
    void update();
    std::size_t refusals() const { return m_refusals; }

    // These are made on first use, so a test chooses when to look: at once, after more changes, or never.
    void checkPairs();
    void checkPairsOfEach();

    /// Checks all that can be looked up, the user data of removed colliders included.
    void checkColliders();

private:
    std::size_t m_maxPairs, m_refusals = 0;
    World m_world;
    PlainWorld m_plain;
    Digest m_digest;
    /// At the last update.
    std::vector<Pair> m_pairs, m_began, m_ended;
    bool m_hasChanged = false;
    std::unordered_map<ColliderId, std::uint64_t> m_userDataOfRemoved;
};

}  // namespace boxwood::test
