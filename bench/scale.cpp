// Times the whole life of a world at two sizes, in layouts that are chosen to be hard, to show what grows faster than
// the number of boxes. No layout has more than a few pairs for each box.
#include "measure/heap.hpp"
#include "scenes.hpp"
#include "small_bench.hpp"

#include <boxwood/boxwood.hpp>

#include <cstdio>
#include <string>

namespace {

using namespace boxwood;

/// A box for each index, in a world of `count`.
struct Layout {
    const char* name;
    BoxCollider (*collider)(scenes::Random& random, std::uint32_t index, float count);
};

BoxCollider cubeAt(Vec3 corner, float side = 1) {
    return {.localAABB = {corner, corner + Vec3{side, side, side}}};
}

Vec3 within(scenes::Random& random, float side) {
    return Vec3::from(random.within(0, side));
}

constexpr std::array<Layout, 9> kLayouts{{
    {"a cloud", [](auto& random, auto, float count) { return cubeAt(within(random, 2.5f * std::cbrt(count))); }},
    {"a line, in order",
     [](auto&, auto index, float) {
         return cubeAt({float(index), 0, 0});
     }},
    {"a diagonal",
     [](auto&, auto index, float) {
         return cubeAt(Vec3{1, 1, 1} * float(index));
     }},
    {"a stack of sheets",
     [](auto&, auto index, float) {
         return BoxCollider{.localAABB = {{0, float(index), 0}, {1e6f, float(index) + 0.5f, 1e6f}}};
     }},
    {"long beams, woven three ways",
     [](auto&, auto index, float count) {
         const auto perRow = std::uint32_t(std::sqrt(count / 3)) + 1, row = index / 3 / perRow;
         const int along = int(index % 3);
         Vec3 corner;
         corner[(along + 1) % 3] = float(4 * (index / 3 % perRow));
         corner[(along + 2) % 3] = float(4 * row + 2);
         BoxCollider beam = cubeAt(corner);
         beam.localAABB.maximum[along] = float(4 * perRow);
         return beam;
     }},
    {"every scale, from 1 to 1e15",
     [](auto& random, auto index, float count) {
         const float scale = std::exp2(float(index % 50));
         return cubeAt(within(random, scale), scale / (2.5f * std::cbrt(count)));
     }},
    {"a cloud on a floor",
     [](auto& random, auto index, float count) {
         const float side = 2 * std::sqrt(count);
         if (index == 0) return BoxCollider{.localAABB = {{0, -1, 0}, {side, 0.5f, side}}};
         return cubeAt({random.between(0, side), 0, random.between(0, side)});
     }},
    {"statics on one spot",
     [](auto&, auto index, float) {
         BoxCollider cube = cubeAt({});
         cube.isStatic = index != 0;
         return cube;
     }},
    {"bullets on one spot, apart by layers",
     [](auto&, auto index, float) {
         BoxCollider cube = cubeAt({});
         cube.layerMask = index == 0 ? kLayerPlayer : kLayerDefault;
         cube.collidesWith = index == 0 ? kLayerDefault : kLayerPlayer;
         return cube;
     }},
}};

/// Seconds of the processor for each stage of a life, then the bytes in use at its height.
using Costs = std::array<double, 7>;

Costs live(const Layout& layout, std::uint32_t count) {
    scenes::Random random(1);
    std::vector<BoxCollider> colliders(count);
    for (std::uint32_t i = 0; i < count; ++i) colliders[i] = layout.collider(random, i, float(count));
    std::vector<ColliderId> ids(count);
    std::vector<AABB> boxes(count);

    Costs costs{};
    auto time = [next = costs.begin()](auto stage) mutable { *next++ = bench::secondsOf(stage); };
    const double heapBefore = bench::heapInUse();
    World world({.onError = [](std::string_view message) {
        std::fprintf(stderr, "%s\n", std::string(message).c_str());
        std::exit(1);
    }});
    time([&] {
        for (std::uint32_t i = 0; i < count; ++i) ids[i] = world.add(colliders[i]);
        world.update();
    });
    time([&] {
        for (int frame = 1; frame <= 4; ++frame) {
            for (std::uint32_t i = 0; i < count; ++i)
                boxes[i] = colliders[i].localAABB.translated({0.0625f * float(frame), 0, 0});
            world.setWorldAABBs(ids, boxes);
            world.update();
        }
    });
    time([&] {
        for (int frame = 0; frame < 30; ++frame) world.update();
    });
    // Its cost for each box should be that of a tree's depth.
    time([&] {
        for (std::uint32_t i = 1; i < count; i += 100) {
            world.setWorldAABB(ids[i], colliders[i].localAABB);
            world.raycastAny(boxes[i].center(), {0, 1, 0});
        }
        world.update();
    });
    costs.back() = bench::heapInUse() - heapBefore;
    time([&] { World().restore(world.save()); });
    time([&] {
        for (const ColliderId id : ids) world.remove(id);
        world.update();
    });
    return costs;
}

}  // namespace

int main(int count, char** arguments) {
    const bool isSmoke = bench::asksForSmoke("boxwood_bench_scale", count, arguments);
    const std::uint32_t usual = isSmoke ? 100 : 100'000;
    std::puts("| layout | load | 4 frames | falling asleep | edits and rays | save, restore | removal | memory |");
    std::puts("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (const Layout& layout : kLayouts) {
        const Costs small = live(layout, usual), large = live(layout, 10 * usual);
        std::printf("| %s |", layout.name);
        for (std::size_t i = 0; i < large.size(); ++i) {
            const bool isMemory = i + 1 == large.size();
            std::printf(" %.0f %s (%.0f×) |", large[i] * (isMemory ? 1e-6 : 1e3), isMemory ? "MB" : "ms",
                        large[i] / small[i]);
        }
        std::puts("");
        std::fflush(stdout);
    }
}
