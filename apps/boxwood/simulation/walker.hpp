#pragma once

#include <boxwood/io/scene_motion.hpp>
#include <boxwood/motion/mover.hpp>

#include <optional>

namespace boxwood::app {

/// The axis direction that is most against gravity. It is +y where there is none.
Vec3 upAgainst(Vec3 gravity);

/// A character in a world: it falls, walks and jumps.
class Walker {
public:
    Walker(ColliderId id, const io::Character& character, Vec3 gravity);

    /// Walks this way at `pace` times its speed, until told otherwise. The part along gravity is dropped.
    void steer(Vec3 way, float pace);
    /// Goes back to the walk that its scene gives it.
    void release() { m_steered.reset(); }
    /// At the next step, if it is on the ground.
    void jump() { m_wantsToJump = true; }
    /// Ends a fall, as after it has been placed anew.
    void halt() { m_upwardSpeed = 0; }

    void step(World& world, float seconds);

    ColliderId id() const { return m_id; }
    Vec3 up() const { return m_options.up; }
    const MoveResult& lastMove() const { return m_lastMove; }

private:
    Vec3 level(Vec3 vector) const { return vector - up() * dot(vector, up()); }

    ColliderId m_id;
    io::Character m_character;
    MoveOptions m_options;
    float m_weight, m_upwardSpeed;
    std::optional<Vec3> m_steered;
    bool m_wantsToJump = false;
    MoveResult m_lastMove;
};

}  // namespace boxwood::app
