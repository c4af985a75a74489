// A world's life, its updates, and looking up colliders and pairs.
#include "broadphase/support/stopwatch.hpp"
#include "world/world_state.hpp"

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

void World::update() {
    m_state->colliders.beginUpdate();
    m_state->moves.noteUpdate();
    m_state->lastUpdate = m_state->broadPhase.update();
    Stopwatch watch;
    m_state->pairs.update();
    m_state->lastUpdate.seconds.events += watch.lap();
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
