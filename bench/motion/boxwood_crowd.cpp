#include "motion/crowd.hpp"

#include <boxwood/boxwood.hpp>

namespace bench {
namespace {

using namespace boxwood;

class BoxwoodCrowd final : public Crowd {
public:
    explicit BoxwoodCrowd(const scenes::Stage& scene) {
        for (std::size_t i = 0; i < scene.boxes.size(); ++i) {
            const AABB box{Vec3::from(scene.boxes[i].lo), Vec3::from(scene.boxes[i].hi)};
            const ColliderId id = m_world.add({.localAABB = box, .isStatic = scene.isStatic[i] != 0});
            if (!scene.isStatic[i]) m_characters.push_back({id, 0});
        }
        m_world.update();
    }

    void walk(std::span<const scenes::Vec> strides) override {
        const MoveOptions options{.stepHeight = kStepHeight, .snapDistance = kStepHeight};
        for (std::size_t i = 0; i < strides.size(); ++i) {
            auto& [id, fall] = m_characters[i];
            fall += kGravity * kTick;
            moveAndSlide(m_world, id, {strides[i][0], -fall * kTick, strides[i][2]}, options, m_result);
            if (m_result.grounded) fall = 0;
        }
        m_world.update();
    }

    scenes::Vec centerOf(std::size_t character) const override {
        return m_world.collider(m_characters[character].id)
            .value_or(BoxCollider{})
            .worldAABB.center()
            .as<scenes::Vec>();
    }

private:
    struct Character {
        ColliderId id;
        float fall;
    };

    World m_world;
    std::vector<Character> m_characters;
    MoveResult m_result;
};

}  // namespace

std::unique_ptr<Crowd> makeBoxwoodCrowd(const scenes::Stage& scene) {
    return std::make_unique<BoxwoodCrowd>(scene);
}

}  // namespace bench
