#include "scene_world.hpp"

namespace boxwood::app {

SceneWorld::SceneWorld(const io::Scene& scene)
    : m_file(scene.files.empty() ? "" : scene.files.front()),
      m_world(WorldOptions{.onError = [this](std::string_view message) { m_refusal = message; }}),
      m_ids(scene.colliders.size()) {
    std::vector<BoxCollider> colliders;
    std::vector<Mat4> transforms;
    for (const io::SceneCollider& item : scene.colliders) {
        colliders.push_back(item.collider);
        transforms.push_back(item.transform);
    }
    m_world.add(colliders, m_ids, transforms);
    throwIfRefused();
}

void SceneWorld::throwIfRefused() const {
    if (!m_refusal.empty()) throw io::Error(m_file, m_refusal);
}

}  // namespace boxwood::app
