// What Assimp leaves unsaid about a glTF or GLB file.
#pragma once

#include <boxwood/io/model.hpp>

#include <string_view>

namespace boxwood::io {

/// For a file that Assimp refused: throws a `Fault` if its container or its JSON shows why.
void explainBrokenGltf(std::string_view bytes);

/// Makes the keys that the file marks as `STEP` hold their value until the next key. `model` was imported from `bytes`.
void restoreGltfSteps(std::string_view bytes, Model& model);

}  // namespace boxwood::io
