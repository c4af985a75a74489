#pragma once

#include "picture/look.hpp"
#include "scene_world.hpp"

#include <boxwood/render/box_batch.hpp>

#include <span>

namespace boxwood::app {

/// Adds the box round each terrain, and the boxes of its blocks: all of a small terrain, and of a large one those near
/// the eye, since from afar their lines would hide it.
void submitTerrains(BoxBatch& overlay, const World& world, std::span<const LoadedTerrain> terrains, Vec3 eye,
                    const Look& look);

}  // namespace boxwood::app
