// The game that the three examples draw: a crate that slides through a wall and a trigger.
#pragma once

#include <boxwood/boxwood.hpp>

#include <cmath>

struct LittleGame {
    boxwood::World world;
    boxwood::ColliderId crate = world.add({.localAABB = {{-0.5f, -0.5f, -0.5f}, {0.5f, 0.5f, 0.5f}}});

    LittleGame() {
        world.add({.localAABB = {{-2.5f, -1, -1}, {-2, 1, 1}}, .isStatic = true});
        world.add({.localAABB = {{1.5f, -1, -1}, {3, 1, 1}}, .isTrigger = true, .isStatic = true});
    }

    void step(float seconds) {
        world.setPosition(crate, {3 * std::sin(seconds), 0, 0});
        world.update();
    }

    /// For a square picture, with y up, and depth from 0 at 0.1 units to 1 at infinity. That also lies within
    /// OpenGL's range.
    static boxwood::Mat4 viewProjection() {
        const boxwood::Mat4 projection{{{1.5f, 0, 0, 0}, {0, 1.5f, 0, 0}, {0, 0, -1, -1}, {0, 0, -0.1f, 0}}};
        return projection * boxwood::Mat4::translation({0, 0, -7}) * boxwood::Mat4::rotation({1, 1, 0}, 0.5f);
    }
};
