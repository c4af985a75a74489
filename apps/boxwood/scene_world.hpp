#pragma once

#include <boxwood/io/scene.hpp>
#include <boxwood/world/world.hpp>

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace boxwood::app {

/// One of a scene's terrains, in a world.
struct LoadedTerrain {
    std::unique_ptr<VoxelTerrain> grid;
    ColliderId id;
    std::uint32_t layerMask = 0;
    /// As in `io::SceneTerrain`.
    std::vector<Vec3> colors;
    /// Round every block that it has had.
    AABB bounds;
};

/// A world that holds the colliders and the voxels of a scene.
class SceneWorld {
public:
    explicit SceneWorld(const io::Scene& scene);
    SceneWorld(const SceneWorld&) = delete;
    SceneWorld& operator=(const SceneWorld&) = delete;

    World& world() { return m_world; }
    const World& world() const { return m_world; }
    /// In the order of the scene.
    std::span<LoadedTerrain> terrains() { return m_terrains; }
    std::span<const LoadedTerrain> terrains() const { return m_terrains; }

    /// Between the scene's indices and the world's ids.
    ColliderId idOf(std::size_t index) const { return m_ids.at(index); }
    /// For the id of a terrain, it is an index of the scene's terrains.
    std::size_t indexOf(ColliderId id) const;
    AABB boxOf(std::size_t index) const { return m_world.collider(idOf(index)).value_or(BoxCollider{}).worldAABB; }

    /// Gives one of the scene's colliders a transform, and a new local box if there is one. A refusal names it.
    void place(const io::Scene& scene, std::size_t index, const Mat4& transform, const AABB* localBox = nullptr);

    /// Throws an `io::Error` if the world has refused any call.
    void throwIfRefused() const;

private:
    std::filesystem::path m_file;
    std::string m_refusal;
    std::size_t m_refusedLine = 0;
    std::vector<LoadedTerrain> m_terrains;
    World m_world;
    std::vector<ColliderId> m_ids;
};

}  // namespace boxwood::app
