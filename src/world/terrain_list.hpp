#pragma once

#include <boxwood/world/query_types.hpp>
#include <boxwood/world/terrain.hpp>

#include <memory>
#include <vector>

namespace boxwood::detail {

/// A terrain in a world.
struct TerrainEntry {
    ColliderId id;
    const Terrain* terrain = nullptr;
    std::uint32_t layers = 0, meets = 0;
    /// The same terrain, if it is of voxels and the world may change it.
    VoxelTerrain* voxels = nullptr;
    /// Set if a restore had to make the terrain.
    std::unique_ptr<Terrain> owned{};

    /// The layers on which the filter sees it.
    std::uint32_t layersFor(const Filter& filter) const { return id == filter.ignore ? 0 : layers & filter.layerMask; }
};

struct TerrainList {
    /// In order of id.
    std::vector<TerrainEntry> entries;
    std::uint32_t everAdded = 0;

    /// Visits the boxes that pass the filter and touch `region`. Returns false if `visit` stopped it.
    bool visitBoxes(const AABB& region, const Filter& filter, WorldTerrainVisitor visit) const;
    /// The same along a path, as `Terrain::visitAlong` does.
    bool visitAlong(const Sweep& path, const float& fraction, const Filter& filter, WorldTerrainVisitor visit) const;
    /// Visits each terrain once that has a box in `region` for which `counts` holds.
    void visitTouched(const AABB& region, FunctionRef<bool(const AABB&)> counts, const Filter& filter,
                      Visitor visit) const;
};

}  // namespace boxwood::detail
