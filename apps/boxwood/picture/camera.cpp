#include "picture/camera.hpp"

#include <boxwood/world/world.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace boxwood::app {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

/// The share of the picture that a framed box may fill.
constexpr float kFramedShare = 0.9f;

/// Far enough to frame the largest world, and near enough for a ray from there to be accepted.
constexpr float kFarthestEye = 1000 * kMaxCoordinate;

}  // namespace

Camera::Camera(const io::Camera& placed)
    : m_position(placed.position), m_fieldOfViewDegrees(placed.fieldOfViewDegrees) {
    lookAt(placed.target);
}

Vec3 Camera::forward() const {
    return {std::sin(m_yaw) * std::cos(m_pitch), std::sin(m_pitch), -std::cos(m_yaw) * std::cos(m_pitch)};
}

Vec3 Camera::right() const {
    return {std::cos(m_yaw), 0, std::sin(m_yaw)};
}

float Camera::halfHeight() const {
    return std::tan(m_fieldOfViewDegrees * kPi / 360);
}

void Camera::move(Vec3 by) {
    const Vec3 wanted = by + m_unspentMove, next = m_position + wanted;
    if (!isWithin(next, kFarthestEye)) return;
    m_unspentMove = wanted - (next - m_position);
    m_position = next;
}

void Camera::turn(float right, float up) {
    m_yaw = std::remainder(m_yaw + right, 2 * kPi);
    m_pitch = std::clamp(m_pitch + up, -kPi / 2, kPi / 2);
}

void Camera::lookAt(Vec3 target) {
    const Vec3 way = target - m_position;
    const float across = std::hypot(way.x, way.z);
    m_yaw = across == 0 ? 0 : std::atan2(way.x, -way.z);
    m_pitch = std::atan2(way.y, across);
}

void Camera::frame(const AABB& box, float aspect) {
    const float slope = kFramedShare * halfHeight();
    float distance = 1.1f * radiusOf(box);
    for (const Vec3 corner : AABB::fromCenterExtents({}, box.extents()).corners()) {
        const float aside = std::max(std::abs(dot(corner, right())) / aspect, std::abs(dot(corner, up())));
        distance = std::max(distance, aside / slope - dot(corner, forward()));
    }
    moveTo(box.center() - forward() * distance);
}

Vec3 Camera::directionThrough(float x, float y, float aspect) const {
    return normalize(forward() + (right() * (x * aspect) + up() * y) * halfHeight());
}

OverlayCamera Camera::view(const AABB& bounds, float aspect) const {
    // Depth gets finer as the near plane moves out, which it can do without harm while the eye is away from all.
    const float away = bounds.isEmpty() ? 0 : length(bounds.closestPoint(m_position) - m_position);
    const float nearest = std::max(std::min(0.1f, radiusOf(bounds) / 100), away / 20);

    const Vec3 x = right() / (halfHeight() * aspect), y = up() / halfHeight(), z = forward();
    return {{{{x.x, y.x, z.x, z.x}, {x.y, y.y, z.y, z.y}, {x.z, y.z, z.z, z.z}, {0, 0, -nearest, 0}}}, m_position};
}

float radiusOf(const AABB& box) {
    const float radius = length(box.extents());
    return std::max(radius > 0 ? radius : 1, length(box.center()) * 0x1p-20f);
}

Camera firstCamera(const io::Scene& scene, const AABB& bounds, float aspect) {
    if (scene.camera) return Camera(*scene.camera);
    Camera camera;
    camera.frame(bounds, aspect);
    return camera;
}

}  // namespace boxwood::app
