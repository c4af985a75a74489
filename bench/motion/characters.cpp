#include "motion/crowd.hpp"
#include "motion/tables.hpp"

#include <cstdio>
#include <utility>

namespace bench {
namespace {

struct Walk {
    double millisecondsEachTick = 0;
    /// How far the characters went, as a share of their strides, and the share that ended above the floor's middle.
    double progress = 0, onTheMap = 0;
};

/// Every engine gets the strides that the scene's own boxes make.
template <class MakeCrowd>
Walk timeWalk(std::uint32_t boxes, int timedTicks, MakeCrowd makeCrowd) {
    constexpr int kSkippedTicks = 10;
    scenes::Scene scene("level", boxes);
    for (std::size_t i = 0; i < boxes; ++i) {
        // The scene sinks its walkers a little into the floor.
        if (!scene.isStatic[i]) scene.boxes[i].hi[1] -= std::exchange(scene.boxes[i].lo[1], 0);
    }
    const std::unique_ptr<Crowd> crowd = makeCrowd(scene);

    double seconds = 0, asked = 0, gone = 0;
    std::vector<scenes::Vec> strides, starts;
    for (int tick = -kSkippedTicks; tick < timedTicks; ++tick) {
        const std::vector<scenes::Box> before = scene.boxes;
        scene.advance();
        strides.clear(), starts.clear();
        for (const std::uint32_t i : scene.moved) {
            starts.push_back(crowd->centerOf(strides.size()));
            strides.push_back({scene.boxes[i].lo[0] - before[i].lo[0], 0, scene.boxes[i].lo[2] - before[i].lo[2]});
        }
        const double time = secondsOf([&] { crowd->walk(strides); });
        if (tick < 0) continue;
        seconds += time;
        for (std::size_t i = 0; i < strides.size(); ++i) {
            const scenes::Vec center = crowd->centerOf(i);
            asked += std::hypot(strides[i][0], strides[i][2]);
            gone += std::hypot(center[0] - starts[i][0], center[2] - starts[i][2]);
        }
    }
    double above = 0;
    for (std::size_t i = 0; i < strides.size(); ++i) above += crowd->centerOf(i)[1] > 0;
    return {seconds * 1000 / timedTicks, gone / asked, above / double(strides.size())};
}

}  // namespace

bool reportCharacters(bool isSmoke) {
    const std::uint32_t boxes = isSmoke ? 1000 : 100'000;
    const int ticks = isSmoke ? 5 : 30;
    std::printf("| %u boxes, a tenth of them characters | ms a tick | times Boxwood | strides walked | on the map |\n",
                boxes);
    std::printf("|---|--:|--:|--:|--:|\n");
    const Walk own = timeWalk(boxes, ticks, makeBoxwoodCrowd);
    const auto print = [&](const char* name, const Walk& walk) {
        std::printf("| %s | %.1f | %.1f | %.0f%% | %.1f%% |\n", name, walk.millisecondsEachTick,
                    walk.millisecondsEachTick / own.millisecondsEachTick, 100 * walk.progress, 100 * walk.onTheMap);
        return walk.progress > 0.5 && walk.onTheMap > 0.9;
    };
    bool didWalk = print("Boxwood", own);
#ifdef BOXWOOD_BENCH_BULLET
    for (const bool sweepsGhost : {true, false}) {
        const Walk walk =
            timeWalk(boxes, ticks, [&](const scenes::Stage& scene) { return makeBulletCrowd(scene, sweepsGhost); });
        didWalk =
            print(sweepsGhost ? "Bullet, sweeping its ghost's pairs" : "Bullet, sweeping the world", walk) && didWalk;
    }
#endif
    return didWalk;
}

}  // namespace bench
