#pragma once

#include <boxwood/render/box_batch.hpp>

namespace boxwood::app {

/// Adds faint level lines under `bounds`, a power of ten times 1, 2 or 5 apart. They lie at y = 0 if that is near.
void submitGrid(BoxBatch& batch, const AABB& bounds);

}  // namespace boxwood::app
