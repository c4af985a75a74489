#include "io/gltf/gltf_meshes.hpp"

#include "io/support/fault.hpp"

#include <set>

namespace boxwood::io {
namespace {

class PlainMeshWriter {
public:
    PlainMeshWriter(Json& gltf, GltfData& data) : m_gltf(gltf), m_data(data) {}

    std::string write() && {
        std::set<std::size_t> placed;
        for (const Json& node : listIn(m_gltf, "nodes"))
            if (node.contains("mesh")) placed.insert(wholeIn(node, "mesh"));
        for (const std::size_t mesh : placed)
            for (const Json& primitive : listIn(itemIn(m_gltf, "meshes", mesh), "primitives")) takePrimitive(primitive);
        for (std::size_t skin = 0; skin < listIn(m_gltf, "skins").size(); ++skin) takeSkin(skin);
        m_gltf["buffers"].push_back(Json::object());
        return std::move(m_bytes);
    }

private:
    void takePrimitive(const Json& primitive) {
        const Json& attributes = objectIn(primitive, "attributes");
        const bool isDraco = objectIn(primitive, "extensions").contains("KHR_draco_mesh_compression");
        const std::size_t vertices = attributes.contains("POSITION") ? countOf(wholeIn(attributes, "POSITION")) : 0;
        if (primitive.contains("indices")) m_data.spend(countOf(wholeIn(primitive, "indices")));
        m_data.spend(vertices);
        takeAttributes(attributes, vertices, isDraco);
        for (const Json& target : listIn(primitive, "targets")) {
            m_data.spend(vertices);
            takeAttributes(target, vertices, false);
        }
    }

    void takeAttributes(const Json& attributes, std::size_t vertices, bool isDraco) {
        for (auto attribute = attributes.begin(); attributes.is_object() && attribute != attributes.end();
             ++attribute) {
            const std::string& name = attribute.key();
            const bool isWeights = name.starts_with("WEIGHTS_"), isJoints = name.starts_with("JOINTS_");
            if (name != "POSITION" && name != "NORMAL" && !isWeights && !isJoints) continue;
            const std::size_t accessor = wholeOf(*attribute, name);
            if (countOf(accessor) != vertices) {
                // Assimp does without such normals.
                if (name == "NORMAL" || vertices == 0) continue;
                refuseGltf(inQuotes(name) + " does not have one element for each vertex");
            }
            if (isJoints) {
                m_data.requireStored(accessor, 4);
            } else {
                makePlain(accessor, isWeights ? 4 : 3, isDraco);
            }
        }
    }

    void takeSkin(std::size_t index) {
        const Json& skin = itemIn(m_gltf, "skins", index);
        const std::size_t joints = listIn(skin, "joints").size();
        if (skin.contains("inverseBindMatrices")) {
            const std::size_t accessor = wholeIn(skin, "inverseBindMatrices");
            if (countOf(accessor) < joints) refuseGltf("a skin has fewer inverseBindMatrices than joints");
            return makePlain(accessor, 16, false);
        }
        std::vector<float> identities(16 * joints);
        for (std::size_t i = 0; i < identities.size(); ++i) identities[i] = i % 16 % 5 == 0 ? 1 : 0;
        m_gltf["skins"][index]["inverseBindMatrices"] = listIn(m_gltf, "accessors").size();
        m_gltf["accessors"].push_back(store(identities, joints, "MAT4"));
    }

    void makePlain(std::size_t index, std::size_t width, bool isDraco) {
        const Json& accessor = itemIn(m_gltf, "accessors", index);
        const bool isFloat = wholeIn(accessor, "componentType") == kGltfFloat;
        if (isDraco && !isFloat) throw Fault("Draco meshes that hold integers are not read; export without Draco");
        if (isDraco || !m_plain.insert(index).second) return;
        if (isFloat && accessor.contains("bufferView") && !accessor.contains("sparse"))
            return m_data.requireStored(index, width);
        m_gltf["accessors"][index] = store(m_data.floatsOf(index, width), countOf(index), textIn(accessor, "type"));
    }

    /// Gives an accessor for them.
    Json store(const std::vector<float>& floats, std::size_t count, const std::string& type) {
        Json view, accessor;
        view["buffer"] = m_data.buffers().size();
        view["byteOffset"] = m_bytes.size();
        view["byteLength"] = floats.size() * sizeof(float);
        accessor["bufferView"] = listIn(m_gltf, "bufferViews").size();
        accessor["componentType"] = kGltfFloat;
        accessor["count"] = count;
        accessor["type"] = type;
        m_gltf["bufferViews"].push_back(std::move(view));
        m_bytes.append(reinterpret_cast<const char*>(floats.data()), floats.size() * sizeof(float));
        return accessor;
    }

    std::size_t countOf(std::size_t accessor) const { return wholeIn(itemIn(m_gltf, "accessors", accessor), "count"); }

    Json& m_gltf;
    GltfData& m_data;
    std::set<std::size_t> m_plain;
    std::string m_bytes;
};

}  // namespace

std::string makeGltfMeshesPlain(Json& gltf, GltfData& data) {
    return PlainMeshWriter(gltf, data).write();
}

}  // namespace boxwood::io
