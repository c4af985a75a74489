#include <boxwood/io/scene_terrain.hpp>

#include <algorithm>

namespace boxwood::io {
namespace {

/// A terrain refuses a range that would take much memory at one stroke, so this goes cube by cube.
void fillInPieces(VoxelTerrain& terrain, const BlockFill& fill) {
    constexpr int kSideBits = 8;
    const auto pieceOf = [](Cell cell) { return Cell{cell.x >> kSideBits, cell.y >> kSideBits, cell.z >> kSideBits}; };
    CellRange{pieceOf(fill.range.minimum), pieceOf(fill.range.maximum)}.forEach([&](Cell piece) {
        CellRange range;
        for (int axis = 0; axis < 3; ++axis) {
            range.minimum[axis] = std::max(fill.range.minimum[axis], piece[axis] << kSideBits);
            range.maximum[axis] = std::min(fill.range.maximum[axis], ((piece[axis] + 1) << kSideBits) - 1);
        }
        terrain.fill(range, fill.block);
    });
}

}  // namespace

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
    for (const BlockFill& fill : source.fills) fillInPieces(*terrain, fill);
    return terrain;
}

}  // namespace boxwood::io
