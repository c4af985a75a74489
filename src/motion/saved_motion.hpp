// The part of a snapshot that holds the movers, the one-way faces and the bodies.
#pragma once

#include "motion/motion_state.hpp"
#include "world/saved_colliders.hpp"

namespace boxwood::detail {

void writeMotion(SnapshotWriter& out, const WorldState& world);

/// Null if the saved world had never used motion.
std::unique_ptr<MotionState> readMotion(SnapshotReader& in, const SavedColliders& colliders, const MoveLog& log);

}  // namespace boxwood::detail
