#pragma once

#include "support/checked_world.hpp"
#include "support/layouts.hpp"

namespace boxwood::test {

/// What happens in a frame.
enum class Phase {
    Fill,      ///< colliders are added, up to the game's size
    Jitter,    ///< all move a little, anywhere
    Fly,       ///< all keep to a course of their own
    Drift,     ///< all move fast as one
    Teleport,  ///< all jump
    FewMove,   ///< the same few move, so that the rest fall asleep
    Rest,      ///< nothing changes
    Edit,      ///< changes of every kind, some to the same collider
    Churn,     ///< all move, and some are replaced
    Thin,      ///< most are removed
    Clear,     ///< all are removed
};

/// Makes seeded random use of a `CheckedWorld`, with queries among the changes. It stops at the first failure.
class RandomGame {
public:
    RandomGame(const Layout& layout, std::size_t size, std::uint64_t seed, WorldOptions options = {});

    void play(Phase phase, int frames = 1);

    /// Plays this many phases in a random order, each for long enough to change the broad phase's strategy.
    void playAnyPhases(int count);

    /// Plays every phase, briefly.
    void playTour();

    /// Checks this many queries of every kind.
    void query(int count = 1);

    CheckedWorld& checked() { return m_checked; }
    std::uint64_t digest() { return m_checked.digest().value(); }

private:
    void change(Phase phase);
    void add(std::size_t count);
    void remove(std::size_t count);
    void edit(ColliderId id);
    void repose(std::span<const ColliderId> ids);
    /// Gives a new box to the first `count` colliders, but for most of the statics.
    void move(std::size_t count, FunctionRef<AABB(ColliderId, const AABB&)> boxOf);
    void look();

    AABB newBox() { return m_layout.box(m_random, m_side); }
    Vec3 step(Random& random, float strides) const;
    Mat4 transformNear(const AABB& box);
    std::uint32_t layers();

    Layout m_layout;
    std::size_t m_size;
    float m_side;
    std::uint64_t m_seed;
    Random m_random;
    CheckedWorld m_checked;
    std::vector<ColliderId> m_ids;
    /// How many in ten new colliders are static, and how many have layers of their own.
    std::size_t m_staticTenths, m_layeredTenths;
    /// Whether this phase has queries. Without them the broad phase leaves its tree of awake boxes to go stale.
    bool m_queries = true;
    int m_frame = 0;
};

}  // namespace boxwood::test
