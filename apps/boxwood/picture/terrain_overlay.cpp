#include "picture/terrain_overlay.hpp"

#include <algorithm>

namespace boxwood::app {

void submitTerrains(BoxBatch& overlay, const World& world, std::span<const LoadedTerrain> terrains, Vec3 eye,
                    const Look& look) {
    constexpr float kSmallSideInCells = 32, kReachInCells = 12;
    for (const LoadedTerrain& terrain : terrains) {
        if (!look.shows(terrain.layerMask) || terrain.bounds.isEmpty()) continue;
        overlay.submit(BoxCollider{.worldAABB = terrain.bounds, .isStatic = true});
        const float cellSize = terrain.grid->cellSize();
        const Vec3 size = terrain.bounds.size();
        const bool isSmall = std::max({size.x, size.y, size.z}) <= kSmallSideInCells * cellSize;
        overlay.submitTerrain(world, isSmall ? terrain.bounds : AABB{eye, eye}.expanded(kReachInCells * cellSize));
    }
}

}  // namespace boxwood::app
