#include "io/scene/scene_models.hpp"

#include <boxwood/io/limits.hpp>

#include "io/support/fault.hpp"

namespace boxwood::io {

void PoseBudget::add(const ModelInstance& instance, std::size_t line) {
    const Model& model = *instance.model;
    m_size += model.nodes.size();
    for (const Part& part : model.parts)
        m_size += 1 + part.jointNodes.size() + model.meshes[part.mesh].morphTargets.size();
    if (const Clip* clip = instance.clip ? &model.clips[*instance.clip] : nullptr)
        m_size += clip->nodeTracks.size() + clip->morphTracks.size();
    if (m_size > kMaxPoseSize)
        throw Fault("the models have " + moreThan(kMaxPoseSize, "nodes, parts, joints and tracks in all"), line);
}

void addPartColliders(Scene& scene, const SceneCollider& pattern, std::string_view prefix) {
    const Model& model = *scene.instances[*pattern.instance].model;
    for (std::size_t part = 0; part < model.parts.size(); ++part) {
        SceneCollider& added = scene.colliders.emplace_back(pattern);
        added.name = std::string(prefix) + model.nodes[model.parts[part].node].name;
        added.part = part;
    }
}

std::size_t requireClip(const Model& model, std::string_view nameOrNumber, std::size_t line) {
    if (const std::optional<std::size_t> clip = model.findClip(nameOrNumber)) {
        const std::string& fault = model.clips[*clip].fault;
        if (fault.empty()) return *clip;
        throw Fault("the animation " + inQuotes(nameOrNumber) + " cannot be played: " + fault, line);
    }
    std::string choices;
    for (std::size_t i = 0; i < model.clips.size(); ++i)
        choices += (i ? ", " : "") + inQuotes(model.clips[i].name) + " (" + std::to_string(i) + ")";
    throw Fault(
        "there is no animation " + inQuotes(nameOrNumber) + "; the model has " + (choices.empty() ? "none" : choices),
        line);
}

}  // namespace boxwood::io
