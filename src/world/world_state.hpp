#pragma once

#include "broadphase/broad_phase.hpp"
#include "world/collider_table.hpp"
#include "world/faults.hpp"
#include "world/move_log.hpp"
#include "world/pair_lists.hpp"
#include "world/terrain_list.hpp"

#include <boxwood/world/world.hpp>

namespace boxwood::detail {

/// What a higher layer keeps in a world.
struct WorldExtension {
    virtual ~WorldExtension() = default;
};

struct WorldState {
    explicit WorldState(WorldOptions options)
        : faults(std::move(options.onError)),
          workers(options.threads, options.jobSystem),
          maxPairs(std::min(options.maxPairs, kMaxPairs)) {}

    Fault faultOfId(ColliderId id) const {
        if (colliders.contains(id)) return nullptr;
        if (isTerrain(id)) return "the id names a terrain, not a collider";
        return id ? "the id is stale: its collider was removed, or is of another world" : "the id is null";
    }

    bool acceptsId(const char* call, ColliderId id) const { return faults.accepts(call, faultOfId(id)); }

    /// A collider without a transform has its world box as its local one.
    Placement placementOf(Slot slot) const {
        const Placement* placement = colliders.placement(slot);
        return placement ? *placement : Placement::of(broadPhase.proxies().now[slot].box, {});
    }

    FaultReporter faults;
    Workers workers;
    std::size_t maxPairs;
    ColliderTable colliders;
    BroadPhase broadPhase{workers};
    PairLists pairs{broadPhase, colliders};
    UpdateStats lastUpdate;
    TerrainList terrains;
    MoveLog moves;
    /// Null until the game first uses the motion layer.
    std::unique_ptr<WorldExtension> motion;
};

/// The way in for the layers above.
struct WorldAccess {
    static WorldState& of(World& world) { return *world.m_state; }
    static const WorldState& of(const World& world) { return *world.m_state; }
};

}  // namespace boxwood::detail
