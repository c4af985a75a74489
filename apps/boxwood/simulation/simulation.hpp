#pragma once

#include "scene_world.hpp"
#include "simulation/walker.hpp"

#include <boxwood/io/scene.hpp>
#include <boxwood/world/world.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>

namespace boxwood::app {

inline constexpr double kStepSeconds = 1.0 / 60;

/// A world and what moves it. It knows of no camera, window or graphics API.
class Simulation {
public:
    virtual ~Simulation() = default;

    /// Moves the colliders by one step. The caller updates the world.
    virtual void step() = 0;

    virtual World& world() = 0;
    /// The meshes in their present poses, and the camera to start with. It may have neither.
    virtual const io::Scene& scene() const = 0;
    /// Safe to print.
    virtual std::string nameOf(ColliderId id) const = 0;

    /// The collider that goes with the eye, or null.
    virtual ColliderId cameraCollider() const { return {}; }
    /// Starts a clip of one of the scene's instances, or with none puts it at rest.
    virtual void play(std::size_t /*instance*/, std::optional<std::size_t> /*clip*/) {}
    /// Throws an `io::Error` if the world has refused any change, as when a clip takes a box out of range.
    virtual void throwIfRefused() const {}
    /// The scene's characters, in its order.
    virtual std::span<Walker> walkers() { return {}; }
    virtual std::span<const LoadedTerrain> terrains() const { return {}; }
    virtual std::span<LoadedTerrain> terrains() { return {}; }
};

}  // namespace boxwood::app
