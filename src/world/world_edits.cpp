// Adding, removing and changing colliders. Each call checks all of its input before it changes anything.
#include "world/world_state.hpp"

#include <boxwood/geometry/transform_aabb.hpp>

#include <atomic>

namespace boxwood {

using namespace detail;

namespace {

/// A local box under a transform, and what is wrong with that, if anything.
struct Pose {
    Pose(const AABB& localBox, const Mat4& matrix) : local(localBox), world(localBox), transform(matrix) {
        if (isTransformed) {
            fault = faultOfBox(local, kLargestFloat);
            if (!fault) fault = faultOfTransform(transform);
            if (!fault) world = transformAABB(local, transform);
        }
        if (!fault) fault = faultOfBox(world, kMaxCoordinate);
    }

    AABB local, world;
    Mat4 transform;
    bool isTransformed = transform != Mat4{};
    Fault fault = nullptr;
};

void keepPlacement(WorldState& state, Slot slot, const Pose& pose) {
    if (pose.isTransformed) {
        state.colliders.place(slot, Placement::of(pose.local, pose.transform));
    } else {
        state.colliders.unplace(slot);
    }
}

Fault faultOfAdding(const WorldState& state, std::size_t count) {
    return count > kMaxColliders - state.colliders.size() ? "a world holds at most 16,777,216 colliders" : nullptr;
}

ColliderId addChecked(WorldState& state, const BoxCollider& collider, const Pose& pose) {
    const Slot slot = state.colliders.add(collider.userData, collider.collidesWith.has_value());
    keepPlacement(state, slot, pose);
    state.moves.noteAdding();
    const Proxy proxy{pose.world, collider.layerMask, collider.collidesWith.value_or(collider.layerMask)};
    state.broadPhase.add(slot, proxy, collider.isStatic, collider.isTrigger);
    return state.colliders.idOf(slot);
}

void removeChecked(WorldState& state, ColliderId id) {
    const Slot slot = ColliderTable::slotOf(id);
    state.colliders.remove(slot, state.broadPhase.remove(slot));
}

Pose reposed(const Placement& old, const Mat4& transform) {
    return {old.local, transform};
}

Pose reposed(Placement old, Vec3 position) {
    old.columns[3] = position;
    return {old.local, old.transform()};
}

Pose reposed(const Placement& old, const AABB& local) {
    return {local, old.transform()};
}

void applyPose(WorldState& state, Slot slot, const Pose& pose) {
    keepPlacement(state, slot, pose);
    state.broadPhase.move(slot, pose.world);
}

/// `change` is a new transform, position or local box.
template <class Change>
bool reposeOne(WorldState& state, const char* call, ColliderId id, const Change& change) {
    if (!state.acceptsId(call, id)) return false;
    const Slot slot = ColliderTable::slotOf(id);
    const Pose pose = reposed(state.placementOf(slot), change);
    if (!state.faults.accepts(call, pose.fault)) return false;
    state.moves.noteMoving({&id, 1}, state.broadPhase.proxies());
    applyPose(state, slot, pose);
    return true;
}

template <class Change>
bool reposeAll(WorldState& state, const char* call, std::span<const ColliderId> ids, std::span<const Change> changes) {
    const auto poseOf = [&](std::size_t i) {
        return reposed(state.placementOf(ColliderTable::slotOf(ids[i])), changes[i]);
    };
    const auto faultOf = [&](std::size_t i) {
        const Fault fault = state.faultOfId(ids[i]);
        return fault ? fault : poseOf(i).fault;
    };
    if (!state.faults.acceptsLengths(call, ids.size(), changes.size()) ||
        !state.faults.acceptsAll(call, ids.size(), faultOf))
        return false;
    state.moves.noteMoving(ids, state.broadPhase.proxies());
    for (std::size_t i = 0; i < ids.size(); ++i) applyPose(state, ColliderTable::slotOf(ids[i]), poseOf(i));
    return true;
}

Fault faultOfMove(const WorldState& state, ColliderId id, const AABB& box) {
    const Fault fault = state.faultOfId(id);
    return fault ? fault : faultOfBox(box, kMaxCoordinate);
}

/// Makes the prepared moves that are in one share of the list and in one share of the slots.
void moveShare(WorldState& state, std::span<const ColliderId> ids, std::span<const AABB> boxes, Share ofList,
               Share ofSlots) {
    constexpr std::size_t kRun = 256;
    const std::size_t firstSlot = ofSlots.begin(state.colliders.slotCount());
    const std::size_t slots = ofSlots.end(state.colliders.slotCount()) - firstSlot, end = ofList.end(ids.size());
    std::array<Move, kRun> moves;
    for (std::size_t first = ofList.begin(ids.size()); first < end; first += kRun) {
        const auto length = std::uint32_t(std::min(kRun, end - first));
        std::size_t count = 0;
        for (std::uint32_t i = 0; i < length; ++i) {
            const Slot slot = ColliderTable::slotOf(ids[first + i]);
            moves[count] = {slot, i};
            count += ofSlots.count == 1 || slot - firstSlot < slots;
        }
        state.broadPhase.movePrepared({moves.data(), count}, &boxes[first]);
    }
}

}  // namespace

ColliderId World::add(const BoxCollider& collider, const Mat4& transform) {
    const Pose pose(collider.localAABB, transform);
    if (!m_state->faults.accepts("add", pose.fault ? pose.fault : faultOfAdding(*m_state, 1))) return {};
    return addChecked(*m_state, collider, pose);
}

bool World::add(std::span<const BoxCollider> colliders, std::span<ColliderId> ids, std::span<const Mat4> transforms) {
    const FaultReporter& faults = m_state->faults;
    const auto poseOf = [&](std::size_t i) {
        return Pose(colliders[i].localAABB, transforms.empty() ? Mat4{} : transforms[i]);
    };
    if (!faults.acceptsLengths("add", colliders.size(), ids.size()) ||
        !(transforms.empty() || faults.acceptsLengths("add", colliders.size(), transforms.size())) ||
        !faults.accepts("add", faultOfAdding(*m_state, colliders.size())) ||
        !faults.acceptsAll("add", colliders.size(), [&](std::size_t i) { return poseOf(i).fault; }))
        return false;

    m_state->broadPhase.reserve(m_state->colliders.reserve(colliders.size()));
    for (std::size_t i = 0; i < colliders.size(); ++i) ids[i] = addChecked(*m_state, colliders[i], poseOf(i));
    return true;
}

bool World::remove(ColliderId id) {
    if (!m_state->acceptsId("remove", id)) return false;
    removeChecked(*m_state, id);
    return true;
}

bool World::removeAll(std::span<const ColliderId> ids) {
    ColliderTable& colliders = m_state->colliders;
    const std::size_t repeated = colliders.firstRepeated(ids);
    const auto faultOf = [&](std::size_t i) {
        return i == repeated ? "the id is listed twice" : m_state->faultOfId(ids[i]);
    };
    if (!m_state->faults.acceptsAll("remove", ids.size(), faultOf)) return false;
    for (const ColliderId id : ids) removeChecked(*m_state, id);
    return true;
}

bool World::setTransform(ColliderId id, const Mat4& transform) {
    return reposeOne(*m_state, "setTransform", id, transform);
}

bool World::setTransforms(std::span<const ColliderId> ids, std::span<const Mat4> transforms) {
    return reposeAll(*m_state, "setTransforms", ids, transforms);
}

bool World::setPosition(ColliderId id, Vec3 position) {
    return reposeOne(*m_state, "setPosition", id, position);
}

bool World::setPositions(std::span<const ColliderId> ids, std::span<const Vec3> positions) {
    return reposeAll(*m_state, "setPositions", ids, positions);
}

bool World::setLocalAABB(ColliderId id, const AABB& box) {
    return reposeOne(*m_state, "setLocalAABB", id, box);
}

bool World::setWorldAABB(ColliderId id, const AABB& box) {
    if (!m_state->faults.accepts("setWorldAABB", faultOfMove(*m_state, id, box))) return false;
    m_state->moves.noteMoving({&id, 1}, m_state->broadPhase.proxies());
    m_state->colliders.unplace(ColliderTable::slotOf(id));
    m_state->broadPhase.move(ColliderTable::slotOf(id), box);
    return true;
}

bool World::setWorldAABBs(std::span<const ColliderId> ids, std::span<const AABB> boxes) {
    WorldState& state = *m_state;
    BroadPhase& broadPhase = state.broadPhase;
    if (!state.faults.acceptsLengths("setWorldAABBs", ids.size(), boxes.size())) return false;

    std::atomic<bool> allValid = true, allAwake = true, isAscending = true;
    state.workers.split(ids.size() / 2, [&](Share share) {
        const std::uint8_t* const flags = broadPhase.proxies().flags.data();
        const std::size_t first = share.begin(ids.size());
        std::uint64_t previous = first == 0 ? 0 : ids[first - 1].value;
        unsigned common = kAwake, descents = 0;
        for (const ColliderId id : share.of(ids)) {
            if (!state.colliders.contains(id)) return allValid.store(false);
            common &= flags[ColliderTable::slotOf(id)];
            descents += id.value <= std::exchange(previous, id.value);
        }
        if (common == 0) allAwake = false;
        if (descents != 0) isAscending = false;
        if (!broadPhase.kernels().areValid(share.of(boxes), kMaxCoordinate)) allValid = false;
    });
    if (!allValid)
        return state.faults.acceptsAll("setWorldAABBs", ids.size(),
                                       [&](std::size_t i) { return faultOfMove(state, ids[i], boxes[i]); });

    state.moves.noteMoving(ids, broadPhase.proxies());
    if (state.colliders.anyPlaced())
        for (const ColliderId id : ids) state.colliders.unplace(ColliderTable::slotOf(id));
    if (!allAwake || !broadPhase.prepareMovesOfAwake(ids.size()))
        for (std::size_t i = 0; i < ids.size(); ++i) broadPhase.prepareMove(ColliderTable::slotOf(ids[i]), boxes[i]);

    // Where an id may be listed twice, the threads share out the slots and not the list, so the later entry still wins.
    state.workers.split(ids.size(), [&](Share share) {
        moveShare(state, ids, boxes, isAscending ? share : Share{}, isAscending ? Share{} : share);
    });
    return true;
}

bool World::setLayers(ColliderId id, std::uint32_t layerMask, std::optional<std::uint32_t> collidesWith) {
    if (!m_state->acceptsId("setLayers", id)) return false;
    m_state->colliders.setHasCollidesWith(ColliderTable::slotOf(id), collidesWith.has_value());
    m_state->broadPhase.setLayers(ColliderTable::slotOf(id), layerMask, collidesWith.value_or(layerMask));
    return true;
}

bool World::setStatic(ColliderId id, bool isStatic) {
    if (!m_state->acceptsId("setStatic", id)) return false;
    m_state->broadPhase.setStatic(ColliderTable::slotOf(id), isStatic);
    return true;
}

bool World::setTrigger(ColliderId id, bool isTrigger) {
    if (!m_state->acceptsId("setTrigger", id)) return false;
    m_state->broadPhase.setTrigger(ColliderTable::slotOf(id), isTrigger);
    return true;
}

bool World::setUserData(ColliderId id, std::uint64_t userData) {
    if (!m_state->acceptsId("setUserData", id)) return false;
    m_state->colliders.userData(ColliderTable::slotOf(id)) = userData;
    return true;
}

}  // namespace boxwood
