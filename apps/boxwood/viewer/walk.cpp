#include "viewer/walk.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace boxwood::app {
namespace {

/// Half a person's width and height. The eye is this share of the way from the centre to the top.
constexpr float kHalfWidth = 0.3f, kHalfHeight = 0.9f, kEyeShare = 0.8f;
constexpr float kRunningPace = 2;
/// In heights of the walker, below the scene.
constexpr float kLongestFall = 10;

/// Half the size of the box along an axis direction.
float reachOf(const AABB& box, Vec3 direction) {
    return std::abs(dot(box.extents(), direction));
}

}  // namespace

Walk::Walk(Simulation& simulation, Vec3 eye, const AABB& bounds) : m_simulation(simulation) {
    World& world = simulation.world();
    // The camera's body goes along with the eye, and would be in the walker's way.
    if (const std::optional<BoxCollider> body = world.collider(simulation.cameraBody())) {
        m_cameraBodyWasTrigger = body->isTrigger;
        world.setTrigger(simulation.cameraBody(), true);
    }
    if (simulation.walkers().empty()) {
        addGuest(eye, bounds);
        m_home = box().center();
    } else {
        m_walker = &simulation.walkers().front();
        m_home = simulation.scene().colliders[world.userData(id()).value_or(0)].collider.worldAABB.center();
    }
    m_limits = bounds.merged(box()).expanded(kLongestFall * 2 * reachOf(box(), m_walker->up()));
}

Walk::~Walk() {
    World& world = m_simulation.world();
    m_walker->release();
    if (m_guest) world.remove(m_guest->id());
    if (m_simulation.cameraBody()) world.setTrigger(m_simulation.cameraBody(), m_cameraBodyWasTrigger);
}

/// At the eye, or above the middle of the scene, or on the solid nearest to that: the first with something below.
void Walk::addGuest(Vec3 eye, const AABB& bounds) {
    World& world = m_simulation.world();
    const Vec3 gravity = m_simulation.scene().gravity, up = upAgainst(gravity);
    const Vec3 upright{std::abs(up.x), std::abs(up.y), std::abs(up.z)};
    const AABB person = AABB::fromCenterExtents({}, Vec3{1, 1, 1} * kHalfWidth + upright * (kHalfHeight - kHalfWidth));
    Vec3 center = eye - up * (kHalfHeight * kEyeShare);
    const float drop = length(bounds.center() - eye) + radiusOf(bounds);
    const auto canLand = [&] {
        return isWithin(eye, kMaxCoordinate / 4) && world.sweep(person.translated(center), -up * drop);
    };
    const auto above = [&](const AABB& place) { return place.center() + up * (reachOf(place, up) + kHalfHeight); };
    if (!bounds.isEmpty() && !canLand()) {
        center = above(bounds);
        std::vector<Neighbor> nearest;
        if (!canLand()) world.nearest(center, 1, nearest, {.includeTriggers = false});
        if (!nearest.empty()) center = above(world.collider(nearest[0].collider).value_or(BoxCollider{}).worldAABB);
    }
    const BoxCollider collider{.localAABB = person, .userData = std::numeric_limits<std::uint64_t>::max()};
    m_walker = &m_guest.emplace(world.add(collider, Mat4::translation(center)), io::Character{}, gravity);
}

void Walk::steer(const Controls& controls, const Camera& camera) {
    // Not `camera.forward()`, which gives no way to go while looking straight down.
    const Vec3 ahead = cross({0, 1, 0}, camera.right());
    m_walker->steer(camera.right() * controls.move.x + ahead * controls.move.z, controls.hurry ? kRunningPace : 1);
    if (controls.jump) m_walker->jump();
}

void Walk::step() {
    World& world = m_simulation.world();
    if (m_guest) m_guest->step(world, float(kStepSeconds));
    const Vec3 up = m_walker->up(), center = box().center();
    if (dot(m_limits.center() - center, up) <= reachOf(m_limits, up)) return;
    world.setTransform(id(), Mat4::translation(m_home - center) * world.transform(id()).value_or(Mat4{}));
    m_walker->halt();
}

Vec3 Walk::eye() const {
    return box().center() + m_walker->up() * (reachOf(box(), m_walker->up()) * kEyeShare);
}

AABB Walk::box() const {
    return m_simulation.world().collider(id()).value_or(BoxCollider{}).worldAABB;
}

}  // namespace boxwood::app
