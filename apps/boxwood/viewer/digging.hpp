// Changing the blocks of a scene's terrain.
#pragma once

#include "simulation/simulation.hpp"

namespace boxwood::app {

/// Removes the block that was hit. The hit must be on terrain.
void digBlock(Simulation& simulation, const Hit& hit);

/// Puts a block of the same kind against the face that was hit, unless something solid is in the way.
void placeBlock(Simulation& simulation, const Hit& hit);

}  // namespace boxwood::app
