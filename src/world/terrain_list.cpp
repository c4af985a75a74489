#include "world/terrain_list.hpp"

#include "world/world_state.hpp"

#include <algorithm>

namespace boxwood {

using namespace detail;

namespace {

/// Calls `walk(terrain, visitor)` for each terrain that the filter sees.
template <class Walk>
bool walkTerrains(const TerrainList& list, const Filter& filter, WorldTerrainVisitor visit, Walk walk) {
    return std::all_of(list.entries.begin(), list.entries.end(), [&](const TerrainEntry& entry) {
        const std::uint32_t layers = entry.layersFor(filter);
        const auto take = [&](const TerrainBox& box) { return (box.layerMask & layers) == 0 || visit(entry.id, box); };
        return layers == 0 || walk(*entry.terrain, take);
    });
}

auto findTerrain(const TerrainList& list, ColliderId id) {
    return std::find_if(list.entries.begin(), list.entries.end(),
                        [&](const TerrainEntry& entry) { return entry.id == id; });
}

}  // namespace

bool TerrainList::visitBoxes(const AABB& region, const Filter& filter, WorldTerrainVisitor visit) const {
    return walkTerrains(*this, filter, visit,
                        [&](const Terrain& terrain, TerrainVisitor take) { return terrain.visitBoxes(region, take); });
}

bool TerrainList::visitAlong(const Sweep& path, const float& fraction, const Filter& filter,
                             WorldTerrainVisitor visit) const {
    return walkTerrains(*this, filter, visit, [&](const Terrain& terrain, TerrainVisitor take) {
        return terrain.visitAlong(path, fraction, take);
    });
}

void TerrainList::visitTouched(const AABB& region, FunctionRef<bool(const AABB&)> counts, const Filter& filter,
                               Visitor visit) const {
    for (const TerrainEntry& entry : entries) {
        const std::uint32_t layers = entry.layersFor(filter);
        const auto isMissed = [&](const TerrainBox& box) { return (box.layerMask & layers) == 0 || !counts(box.box); };
        if (layers != 0 && !entry.terrain->visitBoxes(region, isMissed) && !visit(entry.id)) return;
    }
}

ColliderId World::addTerrain(const Terrain& terrain, std::uint32_t layerMask,
                             std::optional<std::uint32_t> collidesWith) {
    TerrainList& list = m_state->terrains;
    const bool isAdded = std::any_of(list.entries.begin(), list.entries.end(),
                                     [&](const TerrainEntry& entry) { return entry.terrain == &terrain; });
    Fault fault = isAdded ? "the terrain is in this world already" : nullptr;
    if (list.everAdded == 0xFFFFFFFF) fault = "the world has given out all its ids for terrain";
    if (!m_state->faults.accepts("addTerrain", fault)) return {};
    const ColliderId id{std::uint64_t{0xFFFFFFFF} << 32 | ++list.everAdded};
    list.entries.push_back({id, &terrain, layerMask, collidesWith.value_or(layerMask)});
    return id;
}

ColliderId World::addTerrain(Terrain& terrain, std::uint32_t layerMask, std::optional<std::uint32_t> collidesWith) {
    const ColliderId id = addTerrain(std::as_const(terrain), layerMask, collidesWith);
    if (id) m_state->terrains.entries.back().voxels = terrain.asVoxels();
    return id;
}

bool World::removeTerrain(ColliderId id) {
    if (!m_state->faults.accepts("removeTerrain", terrain(id) ? nullptr : "the id names no terrain of this world"))
        return false;
    m_state->terrains.entries.erase(findTerrain(m_state->terrains, id));
    return true;
}

const Terrain* World::terrain(ColliderId id) const {
    const auto entry = findTerrain(m_state->terrains, id);
    return entry == m_state->terrains.entries.end() ? nullptr : entry->terrain;
}

VoxelTerrain* World::voxelTerrain(ColliderId id) {
    const auto entry = findTerrain(m_state->terrains, id);
    return entry == m_state->terrains.entries.end() ? nullptr : entry->voxels;
}

void World::queryTerrain(const AABB& region, WorldTerrainVisitor visit, const Filter& filter) const {
    if (m_state->faults.accepts("queryTerrain", faultOfBox(region, kLargestFloat)))
        m_state->terrains.visitBoxes(region, filter, visit);
}

}  // namespace boxwood
