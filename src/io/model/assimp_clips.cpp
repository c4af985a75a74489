#include "io/model/assimp_import.hpp"
#include "io/support/fault.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

namespace boxwood::io {
namespace {

bool isFiniteKey(Vec3 value) {
    return isFinite(value);
}

bool isFiniteKey(Vec4 value) {
    return isFinite(value.xyz()) && std::isfinite(value.w);
}

bool isFiniteKey(float value) {
    return std::isfinite(value);
}

Vec3 keyValue(const aiVectorKey& key) {
    return toVec3(key.mValue);
}

Vec4 keyValue(const aiQuatKey& key) {
    const aiQuaternion turn = aiQuaternion(key.mValue).Normalize();
    return {turn.x, turn.y, turn.z, turn.w};
}

/// Nothing for a track whose node is not in the model's scene, since it moves nothing there.
std::optional<std::size_t> nodeOfTrack(const NodesByName& nodes, const std::string& name) {
    const auto found = nodes.find(name);
    if (found == nodes.end()) return std::nullopt;
    if (found->second.size() > 1) throw Fault("it moves " + inQuotes(name) + ", and several nodes have that name");
    return found->second.front();
}

class ClipImporter {
public:
    ClipImporter(const aiAnimation& source, Clip& clip)
        : m_ticksPerSecond(source.mTicksPerSecond > 0 ? source.mTicksPerSecond : kUsualTicksPerSecond), m_clip(clip) {
        if (std::isfinite(source.mDuration)) clip.duration = std::max(0.0, source.mDuration / m_ticksPerSecond);
    }

    void addNodeTrack(const aiNodeAnim& channel, std::size_t node) {
        m_clip.nodeTracks.push_back({node, keysOf(channel.mPositionKeys, channel.mNumPositionKeys, Vec3{}),
                                     keysOf(channel.mRotationKeys, channel.mNumRotationKeys, Vec4{0, 0, 0, 1}),
                                     keysOf(channel.mScalingKeys, channel.mNumScalingKeys, Vec3{1, 1, 1})});
    }

    /// A key of Assimp's lists some of the targets, so each target gets the keys that list it.
    void addMorphTracks(const aiMeshMorphAnim& channel, std::size_t node) {
        std::map<std::size_t, Keys<float>> byTarget;
        for (const aiMeshMorphKey& key : std::span(channel.mKeys, channel.mNumKeys))
            for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i)
                addKey(byTarget[key.mValues[i]], key.mTime, float(key.mWeights[i]));
        for (auto& [target, keys] : byTarget) m_clip.morphTracks.push_back({node, target, std::move(keys)});
    }

private:
    /// For formats that give no rate. Assimp's own viewer assumes the same.
    static constexpr double kUsualTicksPerSecond = 25;

    template <class Value>
    void addKey(Keys<Value>& keys, double ticks, Value value) {
        const double time = ticks / m_ticksPerSecond;
        if (!std::isfinite(time) || !isFiniteKey(value)) throw Fault("it has a key with a NaN or an infinity");
        if (!keys.times.empty() && time < keys.times.back()) throw Fault("its keys are not in order of time");
        keys.times.push_back(time);
        keys.values.push_back(value);
        m_clip.duration = std::max(m_clip.duration, time);
    }

    template <class Key, class Value>
    Keys<Value> keysOf(const Key* source, unsigned count, Value ifNone) {
        Keys<Value> keys;
        for (const Key& key : std::span(source, count)) addKey(keys, key.mTime, keyValue(key));
        if (count == 0) addKey(keys, 0, ifNone);
        return keys;
    }

    double m_ticksPerSecond;
    Clip& m_clip;
};

}  // namespace

Clip importClip(const aiAnimation& source, const NodesByName& nodes) {
    Clip clip;
    try {
        ClipImporter importer(source, clip);
        for (const aiNodeAnim* channel : std::span(source.mChannels, source.mNumChannels))
            if (const auto node = nodeOfTrack(nodes, channel->mNodeName.C_Str()))
                importer.addNodeTrack(*channel, *node);
        for (const aiMeshMorphAnim* channel : std::span(source.mMorphMeshChannels, source.mNumMorphMeshChannels)) {
            // The FBX importer adds "*" and the number of the geometry to the node's name.
            std::string name = channel->mName.C_Str();
            if (!nodes.contains(name)) name = name.substr(0, name.rfind('*'));
            if (const auto node = nodeOfTrack(nodes, name)) importer.addMorphTracks(*channel, *node);
        }
    } catch (const Fault& fault) {
        clip = {};
        clip.fault = fault.what();
    }
    clip.name = source.mName.C_Str();
    return clip;
}

}  // namespace boxwood::io
