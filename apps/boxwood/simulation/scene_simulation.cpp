#include "viewer/scene_simulation.hpp"

#include "scene_world.hpp"

#include <boxwood/io/text.hpp>

#include <algorithm>
#include <utility>

namespace boxwood::app {
namespace {

class SceneSimulation final : public Simulation {
public:
    SceneSimulation(io::Scene scene, double seconds) : m_scene(std::move(scene)), m_seconds(seconds) {
        const bool isModel = !m_scene.colliders.empty() && m_scene.colliders.front().line == 0;
        if (!isModel) return;
        const io::ModelInstance& instance = m_scene.instances.front();
        const std::vector<io::Clip>& clips = instance.model->clips;
        if (!instance.clip && !clips.empty() && clips.front().fault.empty()) play(0, 0);
    }

    void step() override {
        m_seconds += kStepSeconds;
        const auto isPlaying = [](const io::ModelInstance& instance) { return instance.clip.has_value(); };
        if (std::any_of(m_scene.instances.begin(), m_scene.instances.end(), isPlaying)) pose({});
    }

    World& world() override { return m_loaded.world(); }
    const io::Scene& scene() const override { return m_scene; }

    std::string nameOf(ColliderId id) const override {
        const std::size_t index = m_loaded.indexOf(id);
        return "#" + std::to_string(index) + " " + io::printable(m_scene.colliders[index].name);
    }

    ColliderId cameraBody() const override {
        return m_scene.camera && m_scene.camera->body ? m_loaded.idOf(*m_scene.camera->body) : ColliderId{};
    }

    void play(std::size_t instance, std::optional<std::size_t> clip) override {
        m_scene.instances.at(instance).clip = clip;
        pose(instance);
    }

    void throwIfRefused() const override { m_loaded.throwIfRefused(); }

private:
    /// Passes on the boxes of the instances that play a clip, and of one more. The others stay asleep.
    void pose(std::optional<std::size_t> changed) {
        io::poseScene(m_scene, m_seconds);
        for (std::size_t i = 0; i < m_scene.colliders.size(); ++i) {
            const io::SceneCollider& item = m_scene.colliders[i];
            if (!item.instance || (item.instance != changed && !m_scene.instances[*item.instance].clip)) continue;
            m_loaded.world().setLocalAABB(m_loaded.idOf(i), item.collider.localAABB);
            m_loaded.world().setTransform(m_loaded.idOf(i), item.transform);
        }
    }

    io::Scene m_scene;
    SceneWorld m_loaded{m_scene};
    double m_seconds;
};

}  // namespace

std::unique_ptr<Simulation> simulateScene(io::Scene scene, double seconds) {
    return std::make_unique<SceneSimulation>(std::move(scene), seconds);
}

}  // namespace boxwood::app
