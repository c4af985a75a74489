#include "io/scene/voxel_budget.hpp"

#include <boxwood/io/limits.hpp>

#include "io/support/fault.hpp"

#include <optional>

namespace boxwood::io {
namespace {

/// Counted from far below any cell of a file, so that each coordinate is positive and fits in 21 bits.
Cell chunkAround(Cell cell) {
    constexpr std::int32_t kShift = kChunkSize << 20;
    static_assert(2 * kMaxVoxelCoordinate < kShift);
    return {(cell.x + kShift) / kChunkSize, (cell.y + kShift) / kChunkSize, (cell.z + kShift) / kChunkSize};
}

}  // namespace

void VoxelBudget::addTerrain(std::size_t line) {
    if (++m_terrains > kMaxTerrains) throw Fault("the scene has " + moreThan(kMaxTerrains, "grids of voxels"), line);
    m_chunksOfTerrain = decltype(m_chunksOfTerrain)();
}

void VoxelBudget::add(const VoxFile& file, std::size_t line) {
    for (const VoxPart& part : file.parts) addVoxels(file.models[part.model].size(), line);
    std::optional<Cell> last;
    for (const VoxPart& part : file.parts) {
        for (const Voxel voxel : file.models[part.model]) {
            const Cell chunk = chunkAround(part.cellOf(voxel));
            if (last != chunk) addChunk(last.emplace(chunk), line);
        }
    }
}

void VoxelBudget::add(const CellRange& range, std::size_t line) {
    std::uint64_t cells = 1;
    for (int axis = 0; axis < 3; ++axis) cells *= std::uint64_t(range.maximum[axis] - range.minimum[axis]) + 1;
    addVoxels(cells, line);
    const CellRange chunks{chunkAround(range.minimum), chunkAround(range.maximum)};
    chunks.forEach([&](Cell chunk) { addChunk(chunk, line); });
}

void VoxelBudget::addVoxels(std::uint64_t count, std::size_t line) {
    m_voxels += count;
    if (m_voxels > kMaxVoxels) throw Fault("the scene places " + moreThan(kMaxVoxels, "voxels"), line);
}

void VoxelBudget::addChunk(Cell chunk, std::size_t line) {
    const std::uint64_t key = std::uint64_t(chunk.x) << 42 | std::uint64_t(chunk.y) << 21 | std::uint64_t(chunk.z);
    if (m_chunksOfTerrain.insert(key).second && ++m_chunks > kMaxVoxelChunks)
        throw Fault("the voxels are spread over " + moreThan(kMaxVoxelChunks, "chunks of 16 cells a side"), line);
}

}  // namespace boxwood::io
