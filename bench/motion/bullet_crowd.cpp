// Bullet does no more than its controllers need: a collision world without dynamics, whose statics are never updated.
#include "motion/crowd.hpp"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletCollisionCommon.h>

#include <deque>

namespace bench {
namespace {

class BulletCrowd final : public Crowd {
public:
    explicit BulletCrowd(const scenes::Stage& scene) {
        m_tree.getOverlappingPairCache()->setInternalGhostPairCallback(&m_ghostPairs);
        m_tree.m_deferedcollide = true;
        m_world->setForceUpdateAllAabbs(false);
        for (std::size_t i = 0; i < scene.boxes.size(); ++i) add(scene.boxes[i], scene.isStatic[i] != 0);
        m_tree.optimize();
        m_world->computeOverlappingPairs();
        m_tree.m_deferedcollide = false;
    }

    /// Left to itself, Bullet would scan all pairs for each object that goes.
    ~BulletCrowd() override {
        btOverlappingPairCache& pairs = *m_tree.getOverlappingPairCache();
        while (const int count = pairs.getNumOverlappingPairs()) {
            const btBroadphasePair last = pairs.getOverlappingPairArray()[count - 1];
            pairs.removeOverlappingPair(last.m_pProxy0, last.m_pProxy1, &m_dispatcher);
        }
        m_world.reset();
    }

    void walk(std::span<const scenes::Vec> strides) override {
        for (std::size_t i = 0; i < strides.size(); ++i) {
            m_controllers[i].setWalkDirection({strides[i][0], 0, strides[i][2]});
            m_controllers[i].updateAction(m_world.get(), kTick);
            m_world->updateSingleAabb(&m_ghosts[i]);
        }
        m_world->computeOverlappingPairs();
    }

    scenes::Vec centerOf(std::size_t character) const override {
        const btVector3& center = m_ghosts[character].getWorldTransform().getOrigin();
        return {center.x(), center.y(), center.z()};
    }

private:
    void add(const scenes::Box& box, bool isStatic) {
        constexpr int kStatic = btBroadphaseProxy::StaticFilter, kCharacter = btBroadphaseProxy::CharacterFilter;
        const btVector3 low(box.lo[0], box.lo[1], box.lo[2]), high(box.hi[0], box.hi[1], box.hi[2]);
        btBoxShape& shape = m_shapes.emplace_back((high - low) / 2);
        btCollisionObject& object = isStatic ? m_statics.emplace_back() : m_ghosts.emplace_back();
        object.setCollisionShape(&shape);
        if (!isStatic) {
            object.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
            auto& controller = m_controllers.emplace_back(&m_ghosts.back(), &shape, kStepHeight, btVector3(0, 1, 0));
            controller.setGravity({0, -kGravity, 0});
            // The default, and about four times as fast here as sweeping the world.
            controller.setUseGhostSweepTest(true);
        }
        // After the controller is made, because that turns the box.
        object.setWorldTransform(btTransform(btQuaternion::getIdentity(), (low + high) / 2));
        m_world->addCollisionObject(&object, isStatic ? kStatic : kCharacter,
                                    isStatic ? kCharacter : kStatic | kCharacter);
    }

    btDefaultCollisionConfiguration m_configuration;
    btCollisionDispatcher m_dispatcher{&m_configuration};
    btGhostPairCallback m_ghostPairs;
    btDbvtBroadphase m_tree;
    std::deque<btBoxShape> m_shapes;
    std::deque<btCollisionObject> m_statics;
    std::deque<btPairCachingGhostObject> m_ghosts;
    std::deque<btKinematicCharacterController> m_controllers;
    std::unique_ptr<btCollisionWorld> m_world =
        std::make_unique<btCollisionWorld>(&m_dispatcher, &m_tree, &m_configuration);
};

}  // namespace

std::unique_ptr<Crowd> makeBulletCrowd(const scenes::Stage& scene) {
    return std::make_unique<BulletCrowd>(scene);
}

}  // namespace bench
