#pragma once

#include "viewer/simulation.hpp"

#include <memory>

namespace boxwood::app {

/// Plays the clips of a scene from `seconds` on. A model that was opened directly plays its first, if none is chosen.
std::unique_ptr<Simulation> simulateScene(io::Scene scene, double seconds);

}  // namespace boxwood::app
