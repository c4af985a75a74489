#include <boxwood/io/scene_terrain.hpp>

namespace boxwood::io {

AABB SceneTerrain::bounds() const {
    const VoxelTerrain grid({.cellSize = cellSize, .origin = origin});
    AABB all;
    const auto add = [&](const CellRange& range) {
        all = all.merged(grid.boxOf(range.minimum)).merged(grid.boxOf(range.maximum));
    };
    if (vox)
        for (const VoxPart& part : vox->parts) add(part.bounds);
    for (const BlockFill& fill : fills) add(fill.range);
    return all;
}

std::unique_ptr<VoxelTerrain> makeTerrain(const SceneTerrain& source) {
    auto terrain = std::make_unique<VoxelTerrain>(VoxelOptions{.cellSize = source.cellSize, .origin = source.origin});
    if (source.vox) {
        for (const VoxPart& part : source.vox->parts)
            for (const Voxel voxel : source.vox->models[part.model]) terrain->setBlock(part.cellOf(voxel), voxel.color);
    }
    for (const BlockFill& fill : source.fills) terrain->fill(fill.range, fill.block);
    return terrain;
}

}  // namespace boxwood::io
