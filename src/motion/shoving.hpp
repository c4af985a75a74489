#pragma once

#include "motion/move_plan.hpp"

namespace boxwood::detail {

/// Plans a move, after shoving ahead of it the bodies that are in its way, up to a total of `pushMass`. Where a
/// platform forces the move, it shoves any mass, and other movers too. The move itself is left to the caller.
MovePlan planShoving(WorldState& world, ColliderId id, const MoveRequest& request, double pushMass);

/// Lets the stack of bodies that a mover stands on follow its platform now, so that the mover does not lag a step
/// behind.
void carryBodiesBelow(WorldState& world, ColliderId id);

}  // namespace boxwood::detail
