#pragma once

#include <boxwood/io/scene.hpp>

namespace boxwood::io {

/// Poses a scene that was just read as the options say, and numbers its colliders. Throws a `Fault` for what a `World`
/// would refuse later, when the name and the line are no longer known.
void finishScene(Scene& scene, const LoadOptions& options);

}  // namespace boxwood::io
