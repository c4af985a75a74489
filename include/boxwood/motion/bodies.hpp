// Boxes that fall, slide, bounce and stack, and never rotate. `docs/movement.md` has the rules in full.
#pragma once

#include <boxwood/world/world.hpp>

#include <optional>

namespace boxwood {

/// The velocity and the material of a collider that `stepBodies` moves.
struct Body {
    /// In units a second. On a moving platform, it is relative to the platform.
    Vec3 velocity{};
    /// From 1e-18 to 1e18.
    float mass = 1;
    /// Multiplies the world's gravity.
    float gravityScale = 1;
    /// Coulomb's coefficient. Two bodies use the geometric mean of theirs.
    float friction = 0.5f;
    /// The share of its speed that it keeps in a bounce, from 0 to 1. Two bodies use the larger of theirs.
    float bounce = 0;
    /// The world sets this: `setBody` ignores it, and wakes the body.
    bool isAsleep = false;

    friend constexpr bool operator==(const Body&, const Body&) = default;
};

/// What all bodies of a world share.
struct BodyOptions {
    Vec3 gravity{0, -9.81f, 0};
    /// Seconds in a step.
    float timeStep = 1.0f / 60;
    /// The most steps in one `advanceBodies`. Time beyond them is dropped, so that a slow frame makes no slower one.
    int maxSteps = 8;
    /// A body that stays below this speed for `sleepTime` seconds falls asleep. At 0 none does.
    float sleepSpeed = 0.05f;
    float sleepTime = 0.5f;

    friend constexpr bool operator==(const BodyOptions&, const BodyOptions&) = default;
};

/// Makes a collider a body, or changes the body that it is. It must not be static. Removing the collider removes the
/// body too. The game may still move it, as it does any collider.
bool setBody(World& world, ColliderId id, const Body& body = {});

/// Leaves the collider where it is, as an ordinary one.
bool removeBody(World& world, ColliderId id);

/// Nothing if the id names no body.
std::optional<Body> bodyOf(const World& world, ColliderId id);

/// Adds `impulse / mass` to the velocity, and wakes the body.
bool applyImpulse(World& world, ColliderId id, Vec3 impulse);

/// A change of gravity wakes every body.
bool setBodyOptions(World& world, const BodyOptions& options);
BodyOptions bodyOptionsOf(const World& world);

/// Runs one step. It does not call `World::update`.
void stepBodies(World& world);

/// Runs as many whole steps as fit in `seconds` and the time that earlier calls left over. Returns their number.
int advanceBodies(World& world, float seconds);

/// The same, and calls `beforeStep` ahead of each: the place to move platforms and characters.
int advanceBodies(World& world, float seconds, FunctionRef<void()> beforeStep);

/// The time that `advanceBodies` has left over, as a share of a step.
float stepFraction(const World& world);

/// Where to draw a body: `stepFraction` of the way from its box a step ago to its box now. For any other collider it
/// is the world box, and for a stale id nothing.
std::optional<AABB> interpolatedAABB(const World& world, ColliderId id);

}  // namespace boxwood
