#pragma once

#include <boxwood/io/scene.hpp>
#include <boxwood/world/world.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace boxwood::app {

/// A world that holds the colliders of a scene.
class SceneWorld {
public:
    explicit SceneWorld(const io::Scene& scene);
    SceneWorld(const SceneWorld&) = delete;
    SceneWorld& operator=(const SceneWorld&) = delete;

    World& world() { return m_world; }

    /// Between the scene's indices and the world's ids.
    ColliderId idOf(std::size_t index) const { return m_ids.at(index); }
    std::size_t indexOf(ColliderId id) const { return std::size_t(m_world.userData(id).value()); }

    /// Throws an `io::Error` if the world has refused any call.
    void throwIfRefused() const;

private:
    std::filesystem::path m_file;
    std::string m_refusal;
    World m_world;
    std::vector<ColliderId> m_ids;
};

}  // namespace boxwood::app
