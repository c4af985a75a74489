#include "io/gltf/gltf_clips.hpp"

#include "io/support/fault.hpp"

#include <assimp/types.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace boxwood::io {
namespace {

/// The numbers of one sampler. Each key has one row of them, or three for a cubic: a tangent, the value and a tangent.
class Sampler {
public:
    Sampler(const Json& sampler, GltfData& data, std::size_t width)
        : m_times(data.floatsOf(wholeIn(sampler, "input"), 1)),
          m_numbers(data.floatsOf(wholeIn(sampler, "output"), width)) {
        const std::string kind = textIn(sampler, "interpolation");
        if (kind == "STEP") m_interpolation = Interpolation::Step;
        if (kind == "CUBICSPLINE") m_interpolation = Interpolation::Cubic;
        const std::size_t rows = m_times.size() * (isCubic() ? 3 : 1);
        m_rowLength = rows == 0 ? 0 : m_numbers.size() / rows;
        if (m_rowLength < width || m_rowLength * rows != m_numbers.size())
            refuseGltf("a sampler's values do not match its times");
        const auto isNumber = [](float number) { return std::isfinite(number); };
        for (const std::vector<float>* list : {&m_times, &m_numbers})
            if (!std::all_of(list->begin(), list->end(), isNumber))
                throw Fault("it has a key with a NaN or an infinity");
        if (!std::is_sorted(m_times.begin(), m_times.end())) throw Fault("its keys are not in order of time");
    }

    std::size_t rowLength() const { return m_rowLength; }
    double lastTime() const { return m_times.back(); }

    /// `valueOf` makes a value of a row.
    template <class ValueOf>
    auto keys(ValueOf valueOf) const {
        Keys<decltype(valueOf(nullptr))> keys{{m_times.begin(), m_times.end()}, {}, m_interpolation};
        const auto row = [&](std::size_t i) { return valueOf(&m_numbers[i * m_rowLength]); };
        for (std::size_t key = 0; key < m_times.size(); ++key) {
            keys.values.push_back(row(isCubic() ? 3 * key + 1 : key));
            if (!isCubic()) continue;
            keys.inTangents.push_back(row(3 * key));
            keys.outTangents.push_back(row(3 * key + 2));
        }
        return keys;
    }

private:
    bool isCubic() const { return m_interpolation == Interpolation::Cubic; }

    std::vector<float> m_times, m_numbers;
    Interpolation m_interpolation = Interpolation::Linear;
    std::size_t m_rowLength = 0;
};

std::vector<float> numbersIn(const Json& node, const char* key, std::vector<float> numbers) {
    const Json& given = listIn(node, key);
    for (std::size_t i = 0; i < numbers.size() && given.size() == numbers.size(); ++i)
        if (given[i].is_number()) numbers[i] = float(given[i].get<double>());
    return numbers;
}

/// A track that holds the node where the file puts it.
NodeTrack trackAtRest(const Json& node, std::size_t index) {
    Vec3 translation = Vec3::from(numbersIn(node, "translation", {0, 0, 0}));
    Vec4 rotation = Vec4::from(numbersIn(node, "rotation", {0, 0, 0, 1}));
    Vec3 scale = Vec3::from(numbersIn(node, "scale", {1, 1, 1}));
    // The format forbids a matrix in a node that moves, but some exporters write one.
    if (listIn(node, "matrix").size() == 16) {
        const std::vector<float> numbers = numbersIn(node, "matrix", std::vector<float>(16));
        aiMatrix4x4 matrix;
        for (unsigned i = 0; i < 16; ++i) matrix[i % 4][i / 4] = numbers[i];
        aiVector3D size, place;
        aiQuaternion turn;
        matrix.Decompose(size, turn, place);
        translation = {place.x, place.y, place.z};
        rotation = {turn.x, turn.y, turn.z, turn.w};
        scale = {size.x, size.y, size.z};
    }
    return {index, {{0}, {translation}}, {{0}, {rotation}}, {{0}, {scale}}};
}

void readChannels(const Json& gltf, const Json& animation, GltfData& data, Clip& clip) {
    std::map<std::size_t, NodeTrack> tracks;
    for (const Json& channel : listIn(animation, "channels")) {
        const Json& target = objectIn(channel, "target");
        const std::string path = textIn(target, "path");
        const std::size_t width = path == "weights" ? 1 : path == "rotation" ? 4 : 3;
        // Any other channel belongs to an extension, and moves something like a colour.
        if (!target.contains("node") || (width == 3 && path != "translation" && path != "scale")) continue;

        const std::size_t node = wholeIn(target, "node");
        const Json& source = itemIn(gltf, "nodes", node);
        const Sampler sampler(itemIn(animation, "samplers", wholeIn(channel, "sampler")), data, width);
        clip.duration = std::max(clip.duration, sampler.lastTime());
        if (path == "weights") {
            // A track costs as much memory as this many keys, however few it has.
            constexpr std::size_t kTrackCost = 32;
            for (std::size_t i = 0; i < sampler.rowLength(); ++i) {
                data.spend(kTrackCost);
                clip.morphTracks.push_back({node, i, sampler.keys([i](const float* row) { return row[i]; })});
            }
            continue;
        }
        NodeTrack& track = tracks.try_emplace(node, trackAtRest(source, node)).first->second;
        if (path == "rotation") {
            track.rotation = sampler.keys(Vec4::from<const float*>);
        } else {
            (path == "scale" ? track.scale : track.translation) = sampler.keys(Vec3::from<const float*>);
        }
    }
    for (auto& [node, track] : tracks) clip.nodeTracks.push_back(std::move(track));
}

}  // namespace

Clip readGltfClip(const Json& gltf, const Json& animation, GltfData& data) {
    Clip clip;
    try {
        readChannels(gltf, animation, data, clip);
    } catch (const Fault& fault) {
        clip = {};
        clip.fault = fault.what();
    }
    clip.name = textIn(animation, "name");
    return clip;
}

}  // namespace boxwood::io
