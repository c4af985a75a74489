#pragma once

#include "picture/camera.hpp"
#include "simulation/simulation.hpp"
#include "viewer/controls.hpp"

#include <optional>

namespace boxwood::app {

/// The user on foot, for as long as this lives. They are the scene's first character or, where it has none, a person's
/// box that is added to the world. The simulation must outlive it.
class Walk {
public:
    /// `bounds` is round all that there is to stand on.
    Walk(Simulation& simulation, Vec3 eye, const AABB& bounds);
    ~Walk();
    Walk(const Walk&) = delete;
    Walk& operator=(const Walk&) = delete;

    void steer(const Controls& controls, const Camera& camera);
    /// Call it after each step of the simulation. False if the walker fell, and there is nowhere to put them back.
    bool step();

    ColliderId id() const { return m_walker->id(); }
    Vec3 eye() const;

private:
    void addGuest(Vec3 eye);
    AABB box() const;

    Simulation& m_simulation;
    /// Set if the scene has no character.
    std::optional<Walker> m_guest;
    Walker* m_walker = nullptr;
    /// A walker that falls out of `m_limits` is put back here, if there is still ground below.
    Vec3 m_home;
    AABB m_bounds, m_limits;
    bool m_cameraColliderWasTrigger = false;
};

}  // namespace boxwood::app
