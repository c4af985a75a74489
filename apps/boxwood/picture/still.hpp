#pragma once

#include "picture/camera.hpp"
#include "picture/look.hpp"
#include "render/offscreen/target.hpp"

namespace boxwood::app {

/// One picture of a scene's meshes and its boxes, coloured by what touches what. The aspect is the target's.
offscreen::Image drawStill(offscreen::Target& target, float aspect, const io::Scene& scene, const Camera& camera,
                           const Look& look);

}  // namespace boxwood::app
