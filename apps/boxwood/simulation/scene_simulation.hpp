#pragma once

#include "simulation/simulation.hpp"

#include <vector>

namespace boxwood::app {

/// Runs all that a scene describes, for `boxwood run` and `boxwood view` alike. A step poses the clips and moves the
/// platforms, then steps the bodies, and then walks the characters.
class SceneSimulation final : public Simulation {
public:
    /// Clips play from `clipSeconds` on. A model that was opened directly plays its first, if none is chosen.
    SceneSimulation(io::Scene scene, double clipSeconds);

    void step() override;

    World& world() override { return m_loaded.world(); }
    /// Its colliders' boxes are not kept up to date: the world has those.
    const io::Scene& scene() const override { return m_scene; }
    std::string nameOf(ColliderId id) const override;

    ColliderId cameraCollider() const override;
    void play(std::size_t instance, std::optional<std::size_t> clip) override;
    void throwIfRefused() const override { m_loaded.throwIfRefused(); }
    std::span<Walker> walkers() override { return m_walkers; }
    std::span<const LoadedTerrain> terrains() const override { return m_loaded.terrains(); }
    std::span<LoadedTerrain> terrains() override { return m_loaded.terrains(); }

    const SceneWorld& loaded() const { return m_loaded; }
    /// Of one of the scene's colliders in the last step, in units a second. A body's is relative to its platform.
    Vec3 velocityOf(std::size_t index) const;
    /// Null unless that collider is a character.
    const Walker* walkerOf(std::size_t index) const;

private:
    /// Where a collider that moves was at the start.
    struct Start {
        std::size_t index = 0;
        /// Its instance's, if it has one.
        Mat4 transform;
        Vec3 center;
    };

    void movePlatforms();
    void pose(std::optional<std::size_t> changed);
    void carryMeshes();

    io::Scene m_scene;
    SceneWorld m_loaded{m_scene};
    std::vector<Start> m_platforms, m_carriedMeshes;
    /// In the order of the scene.
    std::vector<Walker> m_walkers;
    double m_clipStart, m_seconds = 0;
    bool m_hasBodies = false;
};

}  // namespace boxwood::app
