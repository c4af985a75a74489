// The character mover. `docs/movement.md` has the rules in full.
#pragma once

#include <boxwood/world/world.hpp>

#include <optional>
#include <vector>

namespace boxwood {

/// The most boxes of terrain that one move may come upon, round the mover and along its way. It bounds the time and
/// memory of a mover that is huge beside the cells, or that slides very far.
inline constexpr std::size_t kMaxTerrainBoxesPerMove = std::size_t{1} << 18;

/// How `moveAndSlide` treats ledges, bodies and one-way colliders.
struct MoveOptions {
    /// The tallest ledge that a grounded mover walks up.
    float stepHeight = 0;
    /// How far a mover that was grounded, and is not moving up, is pulled down to stay on the ground.
    float snapDistance = 0;
    /// One of the six axis directions, at any length.
    Vec3 up{0, 1, 0};
    /// The greatest total mass of a row of bodies that the mover pushes along. It may be infinite.
    float pushMass = 100;
    /// Passes through one-way colliders from every side.
    bool dropThrough = false;
};

/// A face that stopped the mover, or that it stands on.
struct Contact {
    ColliderId collider;
    /// Out of the face.
    Vec3 normal;
    /// The share of the move that was over when they met.
    float fraction = 0;
    /// If `isTerrain(collider)`, the cell.
    Cell cell{};

    friend constexpr bool operator==(const Contact&, const Contact&) = default;
};

/// A trigger that the mover touched at some time in a move.
struct TriggerCrossing {
    ColliderId trigger;
    /// The shares of the move that were over at the first touch and at the last.
    float enterFraction = 0, exitFraction = 0;
    /// If neither is set, the move went right through, and `World::began` will never hear of it.
    bool touchedAtStart = false, touchedAtEnd = false;

    friend constexpr bool operator==(const TriggerCrossing&, const TriggerCrossing&) = default;
};

/// What happened in one `moveAndSlide`.
struct MoveResult {
    /// All that the collider moved, with what platforms added.
    Vec3 moved{};
    /// It ends the move standing on something.
    bool grounded = false;
    bool hitWall = false, hitCeiling = false;
    /// What it stands on: of several, the one under most of it.
    ColliderId ground{};
    /// If `isTerrain(ground)`, the cell.
    Cell groundCell{};

    /// It began inside a solid that had not moved into it.
    bool startedInside = false;
    /// A moving solid, `crusher`, pressed it against another and reaches `crushDepth` into it.
    bool crushed = false;
    ColliderId crusher{};
    float crushDepth = 0;

    /// In the order of meeting.
    std::vector<Contact> contacts{};
    /// In the order of entering, then of id.
    std::vector<TriggerCrossing> triggers{};

    friend bool operator==(const MoveResult&, const MoveResult&) = default;
};

/// Moves a collider by `by` through the solids that it would pair with, and slides it along them. It stops flush,
/// keeps its size, and never ends inside a solid that it began outside. First it is carried by what it stood on, and
/// pushed by what the game has moved into it, so move platforms before their riders.
///
/// The collider keeps its local box, rotation and scale. A refused call returns `MoveResult{}`.
MoveResult moveAndSlide(World& world, ColliderId id, Vec3 by, const MoveOptions& options = {});

/// The same into a result whose lists are used again, so that an ordinary move allocates nothing. False if refused.
bool moveAndSlide(World& world, ColliderId id, Vec3 by, const MoveOptions& options, MoveResult& result);

/// What `moveAndSlide` would do. Since it moves nothing, bodies block it. Many threads may call it at once.
MoveResult tryMove(const World& world, ColliderId id, Vec3 by, const MoveOptions& options = {});

/// Makes a collider stop movers and bodies only at the face with this normal, which is one of the six axis directions.
/// A zero normal makes it solid all round again. Pairs and queries are not affected.
bool setOneWay(World& world, ColliderId id, Vec3 normal = {0, 1, 0});

/// The normal of a one-way collider's solid face. Nothing for any other.
std::optional<Vec3> oneWayOf(const World& world, ColliderId id);

}  // namespace boxwood
