// A world's life, its updates, and looking up colliders and pairs.
#include "broadphase/support/stopwatch.hpp"
#include "world/world_state.hpp"

#include <string>

namespace boxwood {

using namespace detail;

namespace {

BoxCollider describe(const WorldState& state, Slot slot) {
    const Proxies& proxies = state.broadPhase.proxies();
    const Proxy& proxy = proxies.now[slot];
    const Placement* placement = state.colliders.placement(slot);
    return {.localAABB = placement ? placement->local : proxy.box,
            .worldAABB = proxy.box,
            .isTrigger = proxies.has(slot, kTrigger),
            .isStatic = proxies.has(slot, kStatic),
            .hit = state.colliders.pairCount(slot) != 0,
            .layerMask = proxy.layers,
            .collidesWith = state.colliders.hasCollidesWith(slot) ? std::optional(proxy.meets) : std::nullopt,
            .userData = state.colliders.userData(slot)};
}

}  // namespace

World::World() : World(WorldOptions{}) {}
World::World(WorldOptions options) : m_state(std::make_unique<WorldState>(std::move(options))) {}
World::~World() = default;
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;

std::size_t World::size() const {
    return m_state->colliders.size();
}

bool World::contains(ColliderId id) const {
    return m_state->colliders.contains(id);
}

std::optional<BoxCollider> World::collider(ColliderId id) const {
    if (!contains(id)) return {};
    return describe(*m_state, ColliderTable::slotOf(id));
}

std::optional<Mat4> World::transform(ColliderId id) const {
    if (!contains(id)) return {};
    return m_state->placementOf(ColliderTable::slotOf(id)).transform();
}

std::optional<std::uint64_t> World::userData(ColliderId id) const {
    if (!m_state->colliders.remembers(id)) return {};
    return m_state->colliders.userData(ColliderTable::slotOf(id));
}

void World::forEach(FunctionRef<void(ColliderId, const BoxCollider&)> visit) const {
    const ColliderTable& colliders = m_state->colliders;
    for (Slot slot = 0; slot < colliders.slotCount(); ++slot)
        if (colliders.isUsed(slot)) visit(colliders.idOf(slot), describe(*m_state, slot));
}

bool World::update() {
    WorldState& state = *m_state;
    const bool isFirstSinceRestore = state.broadPhase.isRestored();
    const std::optional<UpdateStats> stats = state.broadPhase.update(state.maxPairs);
    state.lastUpdate = stats.value_or(UpdateStats{});
    if (!stats) {
        state.pairs.skipUpdate();
        const std::string fault = "there would be more than " + std::to_string(state.maxPairs) +
                                  " pairs: move or remove some colliders, or part them by layers";
        return state.faults.accepts("update", fault.c_str());
    }

    Stopwatch watch;
    state.colliders.beginUpdate();
    state.pairs.update(isFirstSinceRestore);
    state.lastUpdate.seconds.events += watch.lap();
    return true;
}

std::span<const Pair> World::pairs() const {
    return m_state->pairs.all();
}

std::span<const Pair> World::pairsOf(ColliderId id) const {
    if (!m_state->colliders.remembers(id)) return {};
    return m_state->pairs.of(ColliderTable::slotOf(id));
}

std::span<const Pair> World::began() const {
    return m_state->pairs.began();
}

std::span<const Pair> World::ended() const {
    return m_state->pairs.ended();
}

WorldStats World::stats() const {
    return {.colliders = size(),
            .pairs = m_state->pairs.size(),
            .began = began().size(),
            .ended = ended().size(),
            .update = m_state->lastUpdate,
            .queryRebuilds = m_state->broadPhase.queryRebuilds(),
            .threads = m_state->workers.count(),
            .instructionSet = m_state->broadPhase.kernels().name};
}

}  // namespace boxwood
