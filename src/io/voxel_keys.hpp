// The "voxels" of a scene file, and a `.vox` that is opened directly.
#pragma once

#include <boxwood/io/scene.hpp>

#include "io/json_fields.hpp"

namespace boxwood::io {

/// Adds to the scene's terrains and files. The first file must be the scene's own.
void readTerrains(const JsonField& field, Scene& scene);

Scene sceneOfVox(const std::filesystem::path& file);

}  // namespace boxwood::io
