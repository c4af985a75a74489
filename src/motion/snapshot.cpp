// Snapshots hold the state of every layer, so these members of `World` are defined in the last.
#include "motion/saved_motion.hpp"
#include "motion/saved_terrains.hpp"

namespace boxwood {

using namespace detail;

namespace {

std::uint64_t writeWorld(const WorldState& world, std::vector<std::byte>* snapshot) {
    SnapshotWriter out(snapshot);
    writeColliders(out, world);
    writeMoveLog(out, world);
    writeMotion(out, world);
    writeTerrains(out, world.terrains);
    return out.finish();
}

}  // namespace

std::vector<std::byte> World::save() const {
    std::vector<std::byte> snapshot;
    // Enough for colliders without transforms.
    const PairLists& lists = m_state->pairs;
    snapshot.reserve(256 + 41 * m_state->colliders.slotCount() +
                     8 * (lists.size() + lists.began().size() + lists.ended().size()));
    save(snapshot);
    return snapshot;
}

void World::save(std::vector<std::byte>& snapshot) const {
    writeWorld(*m_state, &snapshot);
}

std::uint64_t World::checksum() const {
    return writeWorld(*m_state, nullptr);
}

bool World::restore(std::span<const std::byte> snapshot) {
    WorldState& world = *m_state;
    SnapshotReader in(snapshot, world.faults);
    const SavedColliders colliders(in, world.maxPairs);
    MoveLog log = readMoveLog(in, colliders);
    std::unique_ptr<MotionState> motion = readMotion(in, colliders, log);
    SavedTerrains terrains(in);
    if (!in.finish() || !world.faults.accepts("restore", terrains.faultWith(world.terrains))) return false;

    colliders.applyTo(world);
    world.moves = std::move(log);
    if (motion && world.motion) {
        // It stays where it is, with its working space: this may be called from within `advanceBodies`.
        MotionState& current = motionOf(world);
        motion->scratch = std::move(current.scratch);
        motion->stepScratch = std::move(current.stepScratch);
        current = std::move(*motion);
    } else {
        world.motion = std::move(motion);
    }
    terrains.applyTo(world);
    return true;
}

}  // namespace boxwood
