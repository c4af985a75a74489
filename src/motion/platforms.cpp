#include "motion/platforms.hpp"

namespace boxwood::detail {
namespace {

Vec3d shiftBetween(const AABB& before, const AABB& now) {
    return ((widened(now.minimum) - widened(before.minimum)) + (widened(now.maximum) - widened(before.maximum))) * 0.5;
}

/// The face with which a solid ran into the corner on its way from `before` to `now`.
std::optional<Face> leadingFace(const Obstacle& before, const Obstacle& now, const Vec3d& corner, Face up) {
    std::optional<Face> leading;
    double latest = 0;
    for (const Face face : up.thenOthers()) {
        if (!before.isClear(corner, face)) continue;
        const double time =
            (corner[face.axis] - before.innerPlane(face)) / (now.innerPlane(face) - before.innerPlane(face));
        if (!leading || time > latest) leading = face, latest = time;
    }
    return leading;
}

class PlatformFollower {
public:
    PlatformFollower(const WorldState& world, const Departure& departure, Surroundings& around, Slider& slider)
        : m_world(world),
          m_mover(departure.mover),
          m_isPlaced(departure.isPlaced),
          m_around(around),
          m_slider(slider) {}

    Disturbance run() {
        ride();
        constexpr int kMostPushes = 8;
        for (int i = 0; i < kMostPushes && !m_result.crusher && isHeld(); ++i)
            if (!yieldToPusher()) break;
        if (!m_result.crusher && isHeld()) escape();
        return m_result;
    }

private:
    const MoveLog::Entry* lastMoveOf(ColliderId id) const { return m_world.moves.since(m_mover.time, id); }

    bool isHeld() {
        const std::span<const Obstacle> near = m_around.at(m_slider.corner());
        return std::any_of(near.begin(), near.end(), [&](const Obstacle& obstacle) {
            return obstacle.holds(m_slider.corner()) && !obstacle.isTrigger;
        });
    }

    void ride() {
        ColliderId id = m_mover.ground;
        AABB before = m_mover.groundBox;
        if (const MoveLog::Entry* move = !id && m_isPlaced ? formerGround() : nullptr)
            id = move->id, before = move->before;
        if (!m_world.colliders.contains(id) || boxOf(m_world, id) == before) return;
        const std::optional<Obstacle> ground = m_around.find(id);
        if (!ground || !ground->blocksAt(m_mover.up) || wasTakenAway(id)) return;

        const Vec3d start = m_slider.corner(), shift = shiftBetween(before, ground->box);
        Vec3d goal = start + shift;
        goal[m_mover.up.axis] = ground->outerPlane(m_mover.up);
        force(*ground, m_mover.up, shift, goal);

        // Ground that rose beside it, where there is no room on top, leaves it behind.
        if (m_result.crusher && !ground->isInLine(start, m_mover.up)) {
            m_slider.jump(start);
            m_result = {};
        }
    }

    /// A body or a character that the game has placed elsewhere takes no rider along.
    bool wasTakenAway(ColliderId id) const {
        const MotionState* motion = findMotion(m_world);
        return motion && motion->movers.find(id) && lastMoveOf(id);
    }

    /// For a mover with no ground on record: the move of a platform that it stood on, and that is still below it.
    const MoveLog::Entry* formerGround() {
        if (m_world.moves.clock() == m_mover.time) return nullptr;
        const Vec3d corner = m_slider.corner(), reach = m_mover.up.times(m_around.reach());
        const Obstacle* found = nullptr;
        for (const Obstacle& obstacle : m_around.between(corner - reach, corner + reach)) {
            const MoveLog::Entry* move = lastMoveOf(obstacle.id);
            if (!move || !obstacle.blocksAt(m_mover.up) || !obstacle.isInLine(corner, m_mover.up) ||
                std::abs(obstacle.depth(corner, m_mover.up)) > m_around.reach())
                continue;
            const Obstacle before(move->before, m_mover.size);
            if (before.supports(corner, m_mover.up) && !before.holds(corner) && (!found || obstacle.isBefore(*found)))
                found = &obstacle;
        }
        return found ? lastMoveOf(found->id) : nullptr;
    }

    std::optional<Face> pushingFace(const Obstacle& obstacle) const {
        if (obstacle.id == m_mover.crusher && !m_isPlaced) return m_mover.crusherFace;
        const MoveLog::Entry* move = lastMoveOf(obstacle.id);
        if (!move) return {};
        const Vec3d& corner = m_slider.corner();
        const std::optional<Face> face = leadingFace({move->before, m_mover.size}, obstacle, corner, m_mover.up);
        // While a level is being laid out, things are placed from afar, and that is no push.
        if (!face || (m_isPlaced && obstacle.depth(corner, *face) > m_around.reach())) return {};
        return face;
    }

    /// Returns whether there was a pusher.
    bool yieldToPusher() {
        std::optional<Obstacle> pusher;
        Face face;
        for (const Obstacle& obstacle : m_around.at(m_slider.corner())) {
            if (!obstacle.holds(m_slider.corner()) || (pusher && !obstacle.isBefore(*pusher))) continue;
            const std::optional<Face> pushing = pushingFace(obstacle);
            if (pushing && obstacle.blocksAt(*pushing)) pusher = obstacle, face = *pushing;
        }
        if (!pusher) return false;

        const MoveLog::Entry* move = lastMoveOf(pusher->id);
        Vec3d goal = m_slider.corner();
        goal[face.axis] = pusher->outerPlane(face);
        force(*pusher, face, move ? shiftBetween(move->before, pusher->box) : Vec3d{}, goal);
        return true;
    }

    /// Slides to `goal`, which is on a face of `platform`. Solids that moved by the same `shift` are parts of the same
    /// vehicle, and are not in the way.
    void force(const Obstacle& platform, Face face, const Vec3d& shift, const Vec3d& goal) {
        const auto isOfVehicle = [&](const Obstacle& obstacle) {
            if (obstacle.id == platform.id) return true;
            const MoveLog::Entry* move = lastMoveOf(obstacle.id);
            if (!move || shift == Vec3d{}) return false;
            const Vec3d gap = shiftBetween(move->before, obstacle.box) - shift;
            for (std::uint8_t k = 0; k < 3; ++k)
                if (std::abs(gap[k]) > obstacle.slack({k, 0}) + obstacle.slack({k, 1})) return false;
            return true;
        };
        m_slider.force(goal, isOfVehicle);

        const Vec3d& corner = m_slider.corner();
        if (platform.isSolid() && !platform.isClear(corner, face) && platform.isInLine(corner, face))
            m_result = {false, platform.id, face, platform.depth(corner, face)};
    }

    void escape() {
        const Vec3d corner = m_slider.corner();
        const std::span<const Obstacle> near = m_around.at(corner);
        m_result.startedInside = std::any_of(
            near.begin(), near.end(), [&](const Obstacle& solid) { return solid.isSolid() && solid.holds(corner); });
        if (!m_result.startedInside) return;
        const std::optional<Vec3d> out = wayOut(m_around, corner, m_mover.size, m_mover.up, m_around.reach() / 2);
        if (out) m_slider.jump(*out);
    }

    const WorldState& m_world;
    const Mover& m_mover;
    bool m_isPlaced;
    Surroundings& m_around;
    Slider& m_slider;
    Disturbance m_result;
};

}  // namespace

Disturbance followPlatforms(const WorldState& world, const Departure& departure, Surroundings& around, Slider& slider) {
    return PlatformFollower(world, departure, around, slider).run();
}

}  // namespace boxwood::detail
