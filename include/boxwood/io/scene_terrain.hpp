// The voxels of a scene.
#pragma once

#include <boxwood/io/vox.hpp>
#include <boxwood/motion/voxel_terrain.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace boxwood::io {

/// Cells that are all set to one block.
struct BlockFill {
    CellRange range;
    Block block = kAir;
};

/// One grid of full cubes. `world.addTerrain(*terrain, layerMask, collidesWith)` adds what `makeTerrain` makes of it.
struct SceneTerrain {
    /// As the file has it. See `printable`.
    std::string name;
    float cellSize = 1;
    Vec3 origin{};
    std::uint32_t layerMask = kAllLayers;
    std::optional<std::uint32_t> collidesWith;

    /// If there is one, its voxels come first, each as the block with the number of its colour.
    std::shared_ptr<const VoxFile> vox;
    /// Each replaces what was there before it.
    std::vector<BlockFill> fills;
    /// For each number of a block: red, green and blue in sRGB, from 0 to 1.
    std::vector<Vec3> colors;

    /// The box round all blocks. It is empty if there are none.
    AABB bounds() const;
};

/// It takes time in proportion to the voxels of the `.vox`, and to the chunks of the fills.
std::unique_ptr<VoxelTerrain> makeTerrain(const SceneTerrain& source);

}  // namespace boxwood::io
