// The "voxels" of a scene file, and a `.vox` that is opened directly.
#pragma once

#include <boxwood/io/scene.hpp>

#include "io/scene/named_files.hpp"
#include "io/support/json_fields.hpp"

namespace boxwood::io {

/// Adds to the scene's terrains. Its first file must be its own.
void readTerrains(const JsonField& field, NamedFiles& named, Scene& scene);

Scene sceneOfVox(VoxFile vox, const std::filesystem::path& file);

}  // namespace boxwood::io
