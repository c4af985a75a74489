#include "viewer/digging.hpp"

#include <algorithm>

namespace boxwood::app {
namespace {

LoadedTerrain& terrainHit(Simulation& simulation, const Hit& hit) {
    const std::span<LoadedTerrain> terrains = simulation.terrains();
    return *std::find_if(terrains.begin(), terrains.end(), [&](const auto& one) { return one.id == hit.collider; });
}

}  // namespace

void digBlock(Simulation& simulation, const Hit& hit) {
    terrainHit(simulation, hit).grid->setBlock(hit.cell, kAir);
}

void placeBlock(Simulation& simulation, const Hit& hit) {
    LoadedTerrain& terrain = terrainHit(simulation, hit);
    const Cell cell = hit.cell.beside(hit.normal);
    const AABB box = terrain.grid->boxOf(cell);
    // A sweep that goes nowhere hits only what the box overlaps, and not what it touches.
    if (simulation.world().sweep(box, {})) return;
    if (terrain.grid->setBlock(cell, terrain.grid->block(hit.cell))) terrain.bounds = terrain.bounds.merged(box);
}

}  // namespace boxwood::app
