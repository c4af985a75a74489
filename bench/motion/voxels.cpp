#include "motion/tables.hpp"
#include "scenes.hpp"
#include "small_bench.hpp"

#include <boxwood/boxwood.hpp>

#include <cstdio>

namespace bench {
namespace {

using namespace boxwood;

/// Terraces with a block on every tenth column, and a thousand walkers spread over all of them.
class Hills {
public:
    explicit Hills(int side) : m_side(float(side)) {
        m_terrain.fill({{0, -32, 0}, {side - 1, -1, side - 1}}, 1);
        CellRange{{}, {side - 1, 0, side - 1}}.forEach([&](Cell cell) {
            const int height = std::abs((cell.x + cell.z) / 8 % 4 - 2) + (m_random.next() % 10 == 0);
            m_terrain.fill({cell, {cell.x, height, cell.z}}, 2);
        });
        m_world.addTerrain(m_terrain, kLayerTerrain, kLayerPlayer);
        // They pass through each other, or the smaller world would be the more crowded.
        const BoxCollider person{.localAABB = {{-0.3f, 0, -0.3f}, {0.3f, 1.8f, 0.3f}},
                                 .layerMask = kLayerPlayer,
                                 .collidesWith = kLayerTerrain};
        for (Walker& walker : m_walkers) {
            walker.place = {m_random.between(2, m_side - 2), 4, m_random.between(2, m_side - 2)};
            walker.stride = {m_random.between(-0.1f, 0.1f), -0.2f, m_random.between(-0.1f, 0.1f)};
            walker.id = m_world.add(person, Mat4::translation(walker.place));
        }
    }

    double nanosecondsEachMove(int ticks) {
        const double seconds = secondsOf([&] {
            for (int tick = 0; tick < ticks; ++tick)
                for (Walker& walker : m_walkers) walk(walker);
        });
        return seconds * 1e9 / ticks / double(m_walkers.size());
    }

    double nanosecondsEachRay(int count) {
        const double seconds = secondsOf([&] {
            for (int i = 0; i < count; ++i) {
                const Vec3 eye = m_walkers[std::size_t(i) % m_walkers.size()].place + Vec3{0, 1.6f, 0};
                const Vec3 by{m_random.between(-20, 20), m_random.between(-8, 2), m_random.between(-20, 20)};
                m_hits += m_world.raycast(eye, by, {.layerMask = kLayerTerrain}).has_value();
            }
        });
        return seconds * 1e9 / count;
    }

    bool didWork() const {
        return m_hits != 0 &&
               std::all_of(m_walkers.begin(), m_walkers.end(), [](const Walker& w) { return w.place.y > 0.9f; });
    }

private:
    struct Walker {
        ColliderId id;
        Vec3 place, stride;
    };

    void walk(Walker& walker) {
        for (const int k : {0, 2})
            if (const float next = walker.place[k] + walker.stride[k]; next < 1 || next > m_side - 1)
                walker.stride[k] *= -1;
        moveAndSlide(m_world, walker.id, walker.stride, {.stepHeight = 1}, m_result);
        walker.place += m_result.moved;
    }

    float m_side;
    scenes::Random m_random{1};
    VoxelTerrain m_terrain;
    World m_world;
    std::vector<Walker> m_walkers = std::vector<Walker>(1000);
    MoveResult m_result;
    std::size_t m_hits = 0;
};

}  // namespace

bool reportVoxelMoves(bool isSmoke) {
    const int side = isSmoke ? 16 : 160;
    std::array<Hills, 2> worlds{Hills(side), Hills(10 * side)};
    std::array<double, 2> move{1e30, 1e30}, ray = move;
    for (int round = 0; round < 5; ++round) {
        for (std::size_t i = 0; i < 2; ++i) {
            move[i] = std::min(move[i], worlds[i].nanosecondsEachMove(isSmoke ? 2 : 60));
            ray[i] = std::min(ray[i], worlds[i].nanosecondsEachRay(isSmoke ? 1000 : 50'000));
        }
    }
    std::printf("| ns each | %d by %d columns | %d by %d | ratio |\n|---|--:|--:|--:|\n", side, side, 10 * side,
                10 * side);
    std::printf("| `moveAndSlide` | %.0f | %.0f | %.2f |\n", move[0], move[1], move[1] / move[0]);
    std::printf("| `raycast` | %.0f | %.0f | %.2f |\n", ray[0], ray[1], ray[1] / ray[0]);
    return worlds[0].didWork() && worlds[1].didWork();
}

bool reportVoxelBytes(bool isSmoke) {
    const int side = isSmoke ? 32 : 128;
    bool didFill = true;
    std::printf("| blocks in each chunk | bytes a block |\n|---|--:|\n");
    for (const unsigned largest : {1U, 15U, 255U, unsigned{kMaxBlock}}) {
        VoxelTerrain terrain;
        scenes::Random random(1);
        CellRange{{}, {side - 1, side - 1, side - 1}}.forEach(
            [&](Cell cell) { didFill = terrain.setBlock(cell, Block(1 + random.next() % largest)) && didFill; });
        const double bytes = double(terrain.memoryUsed()) / (side * side * side);
        if (largest == 1) {
            std::printf("| all alike | %.3f |\n", bytes);
        } else {
            std::printf("| random, numbered up to %u | %.2f |\n", largest, bytes);
        }
    }
    return didFill;
}

}  // namespace bench
