#pragma once

#include <boxwood/io/clip.hpp>

#include "io/gltf/gltf_data.hpp"

namespace boxwood::io {

/// Its tracks give their nodes by the file's own indices. What is broken goes into `Clip::fault`.
Clip readGltfClip(const Json& gltf, const Json& animation, GltfData& data);

}  // namespace boxwood::io
