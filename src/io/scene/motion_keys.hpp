// The keys of a scene file that say how a collider moves.
#pragma once

#include <boxwood/io/scene.hpp>

#include "io/support/json_fields.hpp"

namespace boxwood::io {

/// Sets `motion` and `oneWay`. The collider's flags must be set already.
void readMotion(const JsonFields& entry, SceneCollider& item);

}  // namespace boxwood::io
