// Readies the nodes of a glTF file for Assimp.
#pragma once

#include "io/gltf/gltf_data.hpp"
#include "io/gltf/gltf_file.hpp"

#include <vector>

namespace boxwood::io {

/// Throws a `Fault` unless they form trees within `kMaxNodeDepth`. Assimp recurses, and copies a node that is shared.
void requireGltfTrees(const Json& gltf);

/// Assimp ties joints to nodes by name, so each gets a name of its own. Gives both names for each node.
std::vector<GltfNodeName> makeGltfNamesUnique(Json& gltf);

/// Assimp keeps a node's skin and morph weights in its mesh, so a node that has either gets a copy of its own.
void unshareGltfMeshes(Json& gltf, GltfData& data);

}  // namespace boxwood::io
