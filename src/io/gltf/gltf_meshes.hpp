// Readies the meshes and skins of a glTF file for Assimp.
#pragma once

#include "io/gltf/gltf_data.hpp"

#include <string>

namespace boxwood::io {

/// Assimp takes the bytes of any position, normal or weight for floats, trusts a sparse accessor, and needs a skin to
/// have its matrices. This points such accessors at plain floats, and gives the bytes of the buffer that it adds for
/// them.
std::string makeGltfMeshesPlain(Json& gltf, GltfData& data);

}  // namespace boxwood::io
