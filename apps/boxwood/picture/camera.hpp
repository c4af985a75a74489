#pragma once

#include <boxwood/io/scene.hpp>
#include <boxwood/render/overlay_camera.hpp>

namespace boxwood::app {

/// An eye that turns and tilts, but never rolls. Y is up. An aspect is a picture's width over its height.
class Camera {
public:
    /// Looks down on the origin from a slant.
    Camera() = default;
    explicit Camera(const io::Camera& placed);

    Vec3 position() const { return m_position; }
    float fieldOfViewDegrees() const { return m_fieldOfViewDegrees; }
    Vec3 forward() const;
    Vec3 right() const;
    Vec3 up() const { return cross(right(), forward()); }

    /// Moves too small for a float at this distance from the origin add up until they count.
    void move(Vec3 by);
    void moveTo(Vec3 position) {
        m_position = position;
        m_unspentMove = {};
    }
    /// By radians, to the right and up. It stops at straight up and straight down.
    void turn(float right, float up);
    void lookAt(Vec3 target);
    /// Keeps its direction, and goes to where the box just fills the picture.
    void frame(const AABB& box, float aspect);

    /// The direction, of length 1, of a place in the picture. Both coordinates run from -1 to 1, to the right and up.
    Vec3 directionThrough(float x, float y, float aspect) const;

    /// Relative to the eye, with depth from 0 to 1 and no far plane. The near plane suits what lies within `bounds`.
    OverlayCamera view(const AABB& bounds, float aspect) const;

private:
    /// Half the picture's height, at a distance of 1.
    float halfHeight() const;

    Vec3 m_position, m_unspentMove;
    /// From -z towards +x, and up from the horizon.
    float m_yaw = -0.6f, m_pitch = -0.45f;
    float m_fieldOfViewDegrees = 45;
};

/// Half the diagonal, but never 0 or too small for floats to tell where the box is. It is 1 for an empty box.
float radiusOf(const AABB& box);

/// The scene's own camera, or else one that shows all of `bounds`.
Camera firstCamera(const io::Scene& scene, const AABB& bounds, float aspect);

}  // namespace boxwood::app
