#include "io/gltf_file.hpp"

#include "io/fault.hpp"
#include "io/json_value.hpp"
#include "io/little_endian.hpp"

#include <nlohmann/json.hpp>

#include <set>
#include <string>
#include <utility>

namespace boxwood::io {
namespace {

/// GLB starts with five words: "glTF", its version, its length, and the length and type of the JSON that follows.
constexpr std::size_t kGlbHeaderBytes = 20;
enum class GlbWord { Version = 1, Length = 2, JsonLength = 3 };

bool isGlb(std::string_view bytes) {
    return bytes.starts_with("glTF");
}

std::size_t glbWord(std::string_view bytes, GlbWord word) {
    return std::size_t(littleEndian(bytes.substr(std::size_t(word) * 4, 4)));
}

/// The name that Assimp gives a node, and the property that is moved, such as "rotation".
using ChannelTarget = std::pair<std::string, std::string>;

std::set<ChannelTarget> steppedTargets(const nlohmann::json& gltf, const nlohmann::json& animation) {
    std::set<ChannelTarget> targets;
    for (const nlohmann::json& channel : animation.at("channels")) {
        const nlohmann::json& sampler = animation.at("samplers").at(channel.at("sampler").get<std::size_t>());
        const nlohmann::json& target = channel.at("target");
        if (sampler.value("interpolation", "") != "STEP" || !target.contains("node")) continue;
        const auto node = target.at("node").get<std::size_t>();
        const std::string name = gltf.at("nodes").at(node).value("name", "");
        targets.emplace(name.empty() ? "nodes[" + std::to_string(node) + "]" : name, target.value("path", ""));
    }
    return targets;
}

/// Repeats each value at the time of the next key, so that blending leaves it as it is.
template <class Value>
void holdBetweenKeys(Keys<Value>& keys) {
    Keys<Value> held{{keys.times.front()}, {keys.values.front()}};
    for (std::size_t i = 1; i < keys.times.size(); ++i) {
        held.times.insert(held.times.end(), 2, keys.times[i]);
        held.values.insert(held.values.end(), {keys.values[i - 1], keys.values[i]});
    }
    keys = std::move(held);
}

void restoreSteps(const std::set<ChannelTarget>& stepped, const std::vector<Node>& nodes, Clip& clip) {
    const auto restore = [&](std::size_t node, const char* property, auto& keys) {
        if (stepped.contains({nodes[node].name, property})) holdBetweenKeys(keys);
    };
    for (NodeTrack& track : clip.nodeTracks) {
        restore(track.node, "translation", track.translation);
        restore(track.node, "rotation", track.rotation);
        restore(track.node, "scale", track.scale);
    }
    for (MorphTrack& track : clip.morphTracks) restore(track.node, "weights", track.weight);
}

}  // namespace

void explainBrokenGltf(std::string_view bytes) {
    if (isGlb(bytes)) {
        if (bytes.size() < kGlbHeaderBytes || bytes.size() < glbWord(bytes, GlbWord::Length))
            throw Fault("the file is cut short: it holds less than its GLB header declares");
        if (const std::size_t version = glbWord(bytes, GlbWord::Version); version != 2)
            throw Fault("this is GLB version " + std::to_string(version) + "; export it as version 2");
    } else if (bytes.starts_with('{')) {
        parseJson(std::string(bytes));
    }
}

void restoreGltfSteps(std::string_view bytes, Model& model) {
    const std::string_view text =
        isGlb(bytes) ? bytes.substr(kGlbHeaderBytes, glbWord(bytes, GlbWord::JsonLength)) : bytes;
    if (text.find("\"STEP\"") == std::string_view::npos) return;
    const nlohmann::json gltf = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
    for (std::size_t i = 0; i < model.clips.size(); ++i) {
        Clip& clip = model.clips[i];
        try {
            restoreSteps(steppedTargets(gltf, gltf.at("animations").at(i)), model.nodes, clip);
        } catch (const nlohmann::json::exception&) {
            clip = {clip.name, 0, {}, {}, "its channels are not valid glTF"};
        }
    }
}

}  // namespace boxwood::io
