#pragma once

#include <boxwood/io/vox.hpp>

#include <cstddef>
#include <cstdint>
#include <unordered_set>

namespace boxwood::io {

/// Counts what a scene's terrains will cost before any is made. Past a limit, it throws a `Fault` for the given line.
class VoxelBudget {
public:
    /// What is added from now on lies in another grid.
    void addTerrain(std::size_t line);
    void add(const VoxFile& file, std::size_t line);
    void add(const CellRange& range, std::size_t line);

private:
    void addVoxels(std::uint64_t count, std::size_t line);
    void addChunk(Cell chunk, std::size_t line);

    std::size_t m_terrains = 0, m_chunks = 0;
    std::uint64_t m_voxels = 0;
    std::unordered_set<std::uint64_t> m_chunksOfTerrain;
};

}  // namespace boxwood::io
