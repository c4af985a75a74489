#pragma once

#include "broadphase/broad_phase.hpp"
#include "world/collider_table.hpp"
#include "world/faults.hpp"
#include "world/pair_lists.hpp"

#include <boxwood/world/world.hpp>

namespace boxwood::detail {

struct WorldState {
    explicit WorldState(WorldOptions options)
        : faults(std::move(options.onError)), workers(options.threads, options.jobSystem) {}

    Fault faultOfId(ColliderId id) const {
        if (colliders.contains(id)) return nullptr;
        return id ? "the id is stale: its collider was removed, or is of another world" : "the id is null";
    }

    bool acceptsId(const char* call, ColliderId id) const { return faults.accepts(call, faultOfId(id)); }

    /// A collider without a transform has its world box as its local one.
    Placement placementOf(Slot slot) const {
        const Placement* placement = colliders.placement(slot);
        return placement ? *placement : Placement::of(broadPhase.proxies().now[slot].box(), {});
    }

    FaultReporter faults;
    Workers workers;
    ColliderTable colliders;
    BroadPhase broadPhase{workers};
    PairLists pairs{broadPhase, colliders};
    UpdateStats lastUpdate;
};

}  // namespace boxwood::detail
