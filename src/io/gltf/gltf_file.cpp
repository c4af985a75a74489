#include "io/gltf/gltf_file.hpp"

#include <boxwood/io/limits.hpp>

#include "io/gltf/gltf_clips.hpp"
#include "io/gltf/gltf_meshes.hpp"
#include "io/gltf/gltf_nodes.hpp"
#include "io/support/encoding.hpp"
#include "io/support/fault.hpp"
#include "io/support/files.hpp"
#include "io/support/little_endian.hpp"

#include <unordered_map>
#include <utility>

namespace boxwood::io {
namespace {

struct GltfChunks {
    std::string_view json, body;
};

/// GLB starts with "glTF", its version and its length. Each chunk starts with its length and its type.
GltfChunks chunksOfGlb(std::string_view bytes) {
    const auto take = [&](std::uint64_t count) {
        if (count > bytes.size()) throw Fault("the file is cut short: it holds less than its GLB header declares");
        return std::exchange(bytes, bytes.substr(std::size_t(count))).substr(0, std::size_t(count));
    };
    const auto takeChunk = [&] { return take(littleEndian(take(8).substr(0, 4))); };
    const std::uint64_t size = bytes.size(), version = littleEndian(take(8).substr(4)), length = littleEndian(take(4));
    if (length > size) take(length);
    if (version != 1 && version != 2)
        throw Fault("this is GLB version " + std::to_string(version) + "; export it as version 2");
    const std::string_view json = takeChunk();
    if (version == 1 || size - bytes.size() + 8 > length) return {json, {}};
    take((4 - json.size() % 4) % 4);
    return {json, takeChunk()};
}

/// Assimp passes over an extension that it does not know, even one without which the shapes are wrong.
void requireKnownExtensions(const Json& gltf) {
    for (const Json& name : listIn(gltf, "extensionsRequired"))
        for (const char* unknown : {"EXT_meshopt_compression", "KHR_meshopt_compression", "EXT_mesh_gpu_instancing"})
            if (name == unknown) throw Fault(std::string(unknown) + " is not read; export the model without it");
}

PlainGltf makePlain(Json gltf, const std::filesystem::path& folder, std::string_view body) {
    requireKnownExtensions(gltf);
    requireGltfTrees(gltf);
    GltfData data(gltf, folder, body);
    PlainGltf plain;
    plain.files = data.files();
    for (const Json& animation : listIn(gltf, "animations")) plain.clips.push_back(readGltfClip(gltf, animation, data));
    gltf.erase("animations");
    // Textures are not read, so they need be neither there nor decoded.
    for (std::size_t i = 0; i < listIn(gltf, "images").size(); ++i) (gltf["images"][i] = Json::object())["uri"] = "";
    plain.names = makeGltfNamesUnique(gltf);
    unshareGltfMeshes(gltf, data);

    std::string added = makeGltfMeshesPlain(gltf, data);
    for (std::size_t i = 0; i < gltf["buffers"].size(); ++i) {
        const std::string name = nameByIndex("buffers", i);
        std::string& content = plain.contents[name];
        if (i < data.buffers().size()) {
            content = data.buffers()[i];
        } else {
            content.swap(added);
        }
        gltf["buffers"][i]["uri"] = name;
        gltf["buffers"][i]["byteLength"] = content.size();
    }
    plain.contents[kPlainGltfName] = gltf.dump(-1, ' ', false, Json::error_handler_t::replace);
    return plain;
}

/// Tracks of nodes that are not in the model's scene move nothing, and are dropped.
template <class Track>
void renumberTracks(std::vector<Track>& tracks, const std::vector<std::optional<std::size_t>>& nodeInModel) {
    std::erase_if(tracks, [&](const Track& track) { return !nodeInModel[track.node]; });
    for (Track& track : tracks) track.node = nodeInModel[track.node].value_or(0);
}

}  // namespace

bool hasGltfExtension(const std::filesystem::path& file) {
    const std::string extension = extensionOf(file);
    return extension == ".gltf" || extension == ".glb" || extension == ".vrm";
}

std::optional<PlainGltf> readGltf(const std::filesystem::path& file) {
    if (!hasGltfExtension(file)) return std::nullopt;
    const std::string bytes = decodeJson(readBytes(file, kMaxModelFileBytes));
    const GltfChunks chunks = bytes.starts_with("glTF") ? chunksOfGlb(bytes) : GltfChunks{bytes, {}};
    const std::size_t start = chunks.json.find_first_not_of(" \t\r\n");
    if (start == std::string_view::npos || chunks.json[start] != '{')
        throw Fault("the model cannot be read: it does not hold what a " + extensionOf(file) + " file should");

    Json gltf = parseGltfJson(chunks.json);
    const Json version = objectIn(gltf, "asset").value("version", Json());
    if (version != 2 && !(version.is_string() && version.get<std::string>().starts_with('2'))) return std::nullopt;
    return makePlain(std::move(gltf), file.parent_path(), chunks.body);
}

void completeGltfModel(PlainGltf gltf, Model& model) {
    std::unordered_map<std::string_view, std::size_t> nodeInFile;
    for (std::size_t i = 0; i < gltf.names.size(); ++i) nodeInFile[gltf.names[i].forAssimp] = i;
    std::vector<std::optional<std::size_t>> nodeInModel(gltf.names.size());
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        const auto found = nodeInFile.find(model.nodes[i].name);
        if (found == nodeInFile.end()) continue;
        nodeInModel[found->second] = i;
        model.nodes[i].name = gltf.names[found->second].inFile;
    }
    for (Mesh& mesh : model.meshes)
        for (Joint& joint : mesh.joints)
            if (!joint.name.empty()) joint.name = gltf.names[nodeInFile.at(joint.name)].inFile;
    for (Clip& clip : gltf.clips) {
        renumberTracks(clip.nodeTracks, nodeInModel);
        renumberTracks(clip.morphTracks, nodeInModel);
    }
    model.clips = std::move(gltf.clips);
    model.files.insert(model.files.end(), gltf.files.begin(), gltf.files.end());
}

}  // namespace boxwood::io
