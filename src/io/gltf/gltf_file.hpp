// Assimp 5.2 misreads, or crashes on, several things that glTF 2 allows. So it is handed the file in a plainer form,
// and the clips are read here.
#pragma once

#include <boxwood/io/model.hpp>

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace boxwood::io {

struct GltfNodeName {
    std::string inFile, forAssimp;
};

struct PlainGltf {
    /// The plain file, which is called `kPlainGltfName`, and its buffers, each under its name.
    std::map<std::string, std::string> contents;
    /// Those on the disk that the buffers came from.
    std::vector<std::filesystem::path> files;
    std::vector<GltfNodeName> names;
    /// Their tracks give their nodes as indices of `names`.
    std::vector<Clip> clips;
};

inline constexpr const char* kPlainGltfName = "plain.gltf";

bool hasGltfExtension(const std::filesystem::path& file);

/// Nothing if the file is not glTF 2, by its extension and its content. Throws a `Fault` if it is broken.
std::optional<PlainGltf> readGltf(const std::filesystem::path& file);

/// Gives the model that Assimp made of the plain file its true names, its clips and its files.
void completeGltfModel(PlainGltf gltf, Model& model);

}  // namespace boxwood::io
