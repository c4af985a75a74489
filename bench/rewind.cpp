// Times a rewind of 8 frames and their replay, against those frames in a world that is never saved or rewound.
#include "scene_boxes.hpp"
#include "small_bench.hpp"

#include <boxwood/boxwood.hpp>

#include <chrono>
#include <cstdio>

namespace {

using namespace boxwood;
using bench::toAABB;

constexpr std::size_t kFrames = 8;

/// What a frame changes, worked out ahead so that only Boxwood is timed.
struct Frame {
    std::vector<std::uint32_t> moved, respawned;
    std::vector<AABB> boxes, newBoxes;
};

Frame nextFrame(scenes::Scene& scene) {
    scene.advance();
    Frame frame{scene.moved, scene.respawned, {}, {}};
    for (const std::uint32_t i : scene.moved) frame.boxes.push_back(toAABB(scene.boxes[i]));
    for (const std::uint32_t i : scene.respawned) frame.newBoxes.push_back(toAABB(scene.boxes[i]));
    return frame;
}

template <class Work>
double microsecondsOf(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

struct Game {
    explicit Game(const scenes::Scene& scene) {
        for (std::size_t i = 0; i < scene.boxes.size(); ++i)
            ids.push_back(world.add({.localAABB = toAABB(scene.boxes[i]), .isStatic = scene.isStatic[i] != 0}));
    }

    /// Returns the microseconds.
    double play(std::span<const Frame> frames) {
        double time = 0;
        for (const Frame& frame : frames) {
            movedIds.clear();
            for (const std::uint32_t i : frame.moved) movedIds.push_back(ids[i]);
            time += microsecondsOf([&] {
                for (std::size_t i = 0; i < frame.respawned.size(); ++i) {
                    world.remove(ids[frame.respawned[i]]);
                    ids[frame.respawned[i]] = world.add({.localAABB = frame.newBoxes[i]});
                }
                world.setWorldAABBs(movedIds, frame.boxes);
                world.update();
            });
        }
        return time;
    }

    World world;
    std::vector<ColliderId> ids, movedIds;
};

/// Prints a row of the table, and returns whether the rewound world ended as the other did.
bool reportScene(std::string_view name, bool usesMotion, std::uint32_t count, int rounds) {
    scenes::Scene scene(name, count);
    Game straight(scene), rewound(scene);
    // A world that has used motion logs every move, and the log is in the snapshot.
    if (usesMotion)
        for (Game* game : {&straight, &rewound}) stepBodies(game->world);
    std::vector<std::byte> snapshot;
    std::array<Frame, kFrames> frames;
    double playing = 0, saving = 0, restoring = 0, replaying = 0;
    for (int round = -rounds / 10; round < rounds; ++round) {
        if (round == 0) playing = saving = restoring = replaying = 0;
        for (Frame& frame : frames) frame = nextFrame(scene);
        playing += straight.play(frames);

        const std::vector<ColliderId> ids = rewound.ids;
        saving += microsecondsOf([&] { rewound.world.save(snapshot); });
        rewound.play(frames);
        rewound.ids = ids;
        restoring += microsecondsOf([&] { rewound.world.restore(snapshot); });
        replaying += rewound.play(frames);
    }
    std::printf("| %s%s | %.0f | %.0f | %.0f | %.2f | %.0f | %zu |\n", std::string(name).c_str(),
                usesMotion ? ", in a world that has used motion" : "", playing / rounds, restoring / rounds,
                replaying / rounds, (restoring + replaying) / playing, saving / rounds, snapshot.size() / 1000);
    return straight.world.checksum() == rewound.world.checksum();
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a scene throws only for a name that is not among kNames
int main(int count, char** arguments) {
    const bool isSmoke = bench::asksForSmoke("boxwood_bench_rewind", count, arguments);
    std::puts("| scene | 8 frames, µs | restore, µs | replay, µs | rewind and replay ÷ 8 frames | save, µs | kB |");
    std::puts("|---|--:|--:|--:|--:|--:|--:|");
    const auto report = [&](std::string_view name, bool usesMotion = false) {
        return reportScene(name, usesMotion, isSmoke ? 300 : 10000, isSmoke ? 2 : 100);
    };
    if (std::all_of(scenes::kNames.begin(), scenes::kNames.end(), report) && report("swarm", true)) return 0;
    std::fputs("boxwood_bench_rewind: the replay went another way, so its figures mean nothing\n", stderr);
    return 1;
}
