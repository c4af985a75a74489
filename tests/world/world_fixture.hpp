#pragma once

#include "support/printing.hpp"

#include <gmock/gmock.h>

#include <limits>
#include <string>
#include <vector>

namespace boxwood::test {

using testing::ElementsAre;
using testing::IsEmpty;

inline constexpr AABB kUnit{{0, 0, 0}, {1, 1, 1}};
inline constexpr float kNaN = std::numeric_limits<float>::quiet_NaN();
inline constexpr float kInfinity = std::numeric_limits<float>::infinity();

inline Pair pairOf(ColliderId a, ColliderId b) {
    return {std::min(a, b), std::max(a, b)};
}

inline std::vector<Pair> listOf(std::span<const Pair> pairs) {
    return {pairs.begin(), pairs.end()};
}

/// A world whose errors are collected. One that a test does not take fails it.
class WorldFixture : public testing::Test {
protected:
    void TearDown() override { EXPECT_THAT(errors, IsEmpty()); }

    ColliderId add(const AABB& box) { return world.add({.localAABB = box}); }

    /// The errors since the last call, one to a line.
    std::string takeErrors() {
        std::string lines;
        for (const std::string& error : std::exchange(errors, {})) lines += (lines.empty() ? "" : "\n") + error;
        return lines;
    }

    template <class Region>
    std::vector<ColliderId> found(const Region& region, const Filter& filter = {}) const {
        std::vector<ColliderId> ids(1);
        world.query(region, ids, filter);
        return ids;
    }

    void expectUpdate(const std::vector<Pair>& began, const std::vector<Pair>& ended) {
        world.update();
        EXPECT_EQ(listOf(world.began()), began);
        EXPECT_EQ(listOf(world.ended()), ended);
    }

    /// Long enough for every collider to fall asleep.
    void rest() {
        for (int frame = 0; frame < 100; ++frame) world.update();
    }

    std::vector<std::string> errors;
    World world{{.onError = [this](std::string_view message) { errors.emplace_back(message); }}};
};

}  // namespace boxwood::test
