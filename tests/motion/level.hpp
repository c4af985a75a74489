#pragma once

#include "support/printing.hpp"
#include "support/random.hpp"

#include <boxwood/boxwood.hpp>

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace boxwood {

inline std::ostream& operator<<(std::ostream& out, Cell cell) {
    return out << '[' << cell.x << ", " << cell.y << ", " << cell.z << ']';
}

}  // namespace boxwood

namespace boxwood::test {

inline constexpr AABB kFloorBox{{-16, -1, -16}, {16, 0, 16}};
/// A character, with the middle of its bottom face at the origin.
inline constexpr AABB kPersonBox{{-0.25f, 0, -0.25f}, {0.25f, 1.75f, 0.25f}};
inline constexpr AABB kCrateBox{{-0.5f, 0, -0.5f}, {0.5f, 1, 0.5f}};

/// A world that keeps its errors, with short ways to fill it.
struct Level {
    ColliderId solid(const AABB& box) { return world.add({.localAABB = box, .isStatic = true}); }
    ColliderId platform(const AABB& box) { return world.add({.localAABB = box}); }
    ColliderId trigger(const AABB& box) { return world.add({.localAABB = box, .isTrigger = true, .isStatic = true}); }

    ColliderId person(Vec3 place, const AABB& box = kPersonBox) {
        return world.add({.localAABB = box}, Mat4::translation(place));
    }

    ColliderId crate(Vec3 place, const Body& properties = {}, const AABB& box = kCrateBox) {
        const ColliderId id = person(place, box);
        setBody(world, id, properties);
        return id;
    }

    AABB box(ColliderId id) const { return world.collider(id).value_or(BoxCollider{}).worldAABB; }
    /// The middle of the bottom face.
    Vec3 at(ColliderId id) const { return {box(id).center().x, box(id).minimum.y, box(id).center().z}; }
    Body bodyOf(ColliderId id) const { return boxwood::bodyOf(world, id).value_or(Body{.mass = 0}); }

    MoveResult move(ColliderId id, Vec3 by, const MoveOptions& options = {}) {
        return moveAndSlide(world, id, by, options);
    }

    void shift(ColliderId id, Vec3 by) { world.setWorldAABB(id, box(id).translated(by)); }

    void step(int count = 1) {
        for (int i = 0; i < count; ++i) stepBodies(world);
    }

    /// Whether it reaches into any solid or terrain at all.
    bool isInside(ColliderId id) const {
        const AABB own = box(id);
        bool isIn = false;
        const auto isOut = [&](const AABB& other) { return !(isIn = isIn || own.overlaps(other)); };
        world.query(own, [&](ColliderId other) { return isOut(box(other)); }, {.ignore = id});
        world.queryTerrain(own, [&](ColliderId, const TerrainBox& part) { return isOut(part.box); });
        return isIn;
    }

    std::vector<std::string> errors;
    World world{{.onError = [this](std::string_view message) { errors.emplace_back(message); }}};
};

}  // namespace boxwood::test
