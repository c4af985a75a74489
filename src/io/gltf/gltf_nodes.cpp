#include "io/gltf/gltf_nodes.hpp"

#include <boxwood/io/limits.hpp>

#include "io/support/fault.hpp"

#include <unordered_set>
#include <utility>

namespace boxwood::io {

void requireGltfTrees(const Json& gltf) {
    const std::size_t count = listIn(gltf, "nodes").size();
    std::vector<bool> isPlaced(count);
    const auto place = [&](const Json& list, const char* key) {
        for (const Json& item : list) {
            const std::size_t node = wholeOf(item, key);
            itemIn(gltf, "nodes", node);
            if (isPlaced[node]) refuseGltf(nameByIndex("nodes", node) + " has more than one place in the tree");
            isPlaced[node] = true;
        }
    };
    const auto childrenOf = [&](std::size_t node) -> const Json& {
        return listIn(itemIn(gltf, "nodes", node), "children");
    };
    for (std::size_t node = 0; node < count; ++node) place(childrenOf(node), "children");

    std::vector<std::size_t> level;
    for (std::size_t node = 0; node < count; ++node)
        if (!isPlaced[node]) level.push_back(node);
    std::size_t reached = 0;
    for (std::size_t depth = 1; !level.empty(); ++depth) {
        if (depth > kMaxNodeDepth) throw Fault("the nodes nest " + moreThan(kMaxNodeDepth, "deep"));
        reached += level.size();
        for (const std::size_t node : std::exchange(level, {}))
            for (const Json& child : childrenOf(node)) level.push_back(wholeOf(child, "children"));
    }
    if (reached < count) refuseGltf("its nodes form a loop");
    if (gltf.contains("scenes")) place(listIn(itemIn(gltf, "scenes", wholeIn(gltf, "scene", 0)), "nodes"), "nodes");
}

std::vector<GltfNodeName> makeGltfNamesUnique(Json& gltf) {
    // Assimp calls the node above several roots "ROOT", and cuts names short.
    std::unordered_set<std::string> taken{"ROOT", ""};
    constexpr std::size_t kLongestName = 1000;
    std::vector<GltfNodeName> names;
    for (std::size_t node = 0; node < listIn(gltf, "nodes").size(); ++node) {
        const std::string name = textIn(itemIn(gltf, "nodes", node), "name"), madeUp = nameByIndex("nodes", node);
        const bool isFit = name.size() <= kLongestName && name.find('\0') == std::string::npos &&
                           !name.starts_with("nodes[") && taken.insert(name).second;
        names.push_back({name.empty() ? madeUp : name.substr(0, kMaxNameBytes), isFit ? name : madeUp});
        gltf["nodes"][node]["name"] = names.back().forAssimp;
    }
    return names;
}

void unshareGltfMeshes(Json& gltf, GltfData& data) {
    std::uint64_t poseSize = 0;
    for (std::size_t i = 0; i < listIn(gltf, "nodes").size(); ++i) {
        Json& node = gltf["nodes"][i];
        if (!node.contains("mesh")) continue;
        const std::size_t index = wholeIn(node, "mesh");
        const Json& mesh = itemIn(gltf, "meshes", index);
        const std::size_t joints =
            node.contains("skin") ? listIn(itemIn(gltf, "skins", wholeIn(node, "skin")), "joints").size() : 0;
        poseSize += std::uint64_t{listIn(mesh, "primitives").size()} * (1 + joints);
        if (poseSize > kMaxPoseSize) throw Fault("the model places " + moreThan(kMaxPoseSize, "parts and joints"));
        if (!node.contains("skin") && !node.contains("weights")) continue;

        data.spend(mesh.dump().size());
        Json copy = mesh;
        if (textIn(copy, "name").empty()) copy["name"] = nameByIndex("meshes", index);
        if (node.contains("weights")) copy["weights"] = listIn(node, "weights");
        node["mesh"] = gltf["meshes"].size();
        gltf["meshes"].push_back(std::move(copy));
    }
}

}  // namespace boxwood::io
