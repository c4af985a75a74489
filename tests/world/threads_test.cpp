// The same bytes on any threads, and const calls from many at once.
#include "support/cameras.hpp"
#include "support/random_game.hpp"
#include "support/scene_player.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <numeric>
#include <thread>

namespace boxwood::test {
namespace {

/// Runs the jobs on the caller's thread, in a different order each time.
class ShuffledJobs final : public JobSystem {
public:
    explicit ShuffledJobs(unsigned threads) : m_threads(threads) {}

    unsigned threadCount() const override { return m_threads; }

    void run(unsigned count, FunctionRef<void(unsigned)> job) override {
        EXPECT_FALSE(std::exchange(m_isRunning, true)) << "a job called run";
        std::vector<unsigned> order(count);
        std::iota(order.begin(), order.end(), 0U);
        m_random.shuffle(order);
        for (const unsigned index : order) job(index);
        mostJobs = std::max(mostJobs, count);
        m_isRunning = false;
    }

    unsigned mostJobs = 0;

private:
    unsigned m_threads;
    Random m_random{1};
    bool m_isRunning = false;
};

/// Uses every const function that does work on first use, starting with a different one for each `first`.
std::uint64_t digestOfReading(const ScenePlayer& game, std::span<const Ray> rays, std::size_t first = 0) {
    const World& world = game.world;
    std::uint64_t sum = 0;
    for (std::size_t step = first; step < first + 5; ++step) {
        Digest digest;
        const auto visit = [&](ColliderId id) {
            digest.add(id);
            return true;
        };
        std::vector<std::optional<Hit>> hits(rays.size());
        std::vector<Sweep> sweeps;
        std::vector<Neighbor> near;
        switch (step % 5) {
            case 0:
                for (const auto list : {world.pairs(), world.began(), world.ended()}) digest.addList(list);
                break;
            case 1:
                for (std::size_t i = 0; i < 50; ++i) digest.addList(world.pairsOf(game.ids[i]));
                break;
            case 2:
                world.raycastBatch(rays, hits);
                digest.addList(hits);
                break;
            case 3:
                for (const Ray& ray : rays) sweeps.push_back({AABB::fromCenterExtents(ray.from, {1, 1, 1}), ray.by});
                world.sweepBatch(sweeps, hits);
                digest.addList(hits);
                break;
            default:
                world.stats();
                world.query(game.boxOf(10).expanded(4), visit);
                world.query(Sphere{game.boxOf(20).center(), 4}, visit);
                world.query(Lens{}.frustum(Mat4::translation(-game.boxOf(30).center())), visit);
                world.nearest(game.boxOf(40).center(), 10, near);
                digest.addList(near);
        }
        sum += digest.value();
    }
    return sum;
}

std::vector<std::uint64_t> digestsOfFrames(std::string_view scene, std::uint32_t count, int frames,
                                           WorldOptions options) {
    ScenePlayer game(scene, count, std::move(options));
    const std::vector<Ray> rays = game.rays(300);
    std::vector<std::uint64_t> digests;
    for (int frame = 0; frame < frames; ++frame) {
        game.advance();
        game.world.update();
        Digest events;
        events.addList(game.world.began());
        events.addList(game.world.ended());
        digests.push_back(events.value() + (frame % 4 == 3 ? digestOfReading(game, rays) : 0));
    }
    return digests;
}

TEST(Threads, GiveTheSameBytesInEveryScene) {
    for (const std::string_view scene : scenes::kNames) {
        const std::uint32_t count = scene == "pile" ? 4500 : 7000;
        const std::vector<std::uint64_t> alone = digestsOfFrames(scene, count, 8, {});
        for (const unsigned threads : {2U, 3U})
            EXPECT_EQ(digestsOfFrames(scene, count, 8, {.threads = threads}), alone) << scene << " on " << threads;
        ShuffledJobs jobs(5);
        EXPECT_EQ(digestsOfFrames(scene, count, 8, {.jobSystem = &jobs}), alone) << scene << " in shuffled jobs";
        EXPECT_GT(jobs.mostJobs, 1U) << scene;
    }
}

TEST(Threads, GiveTheSameBytesWhenSixteenHaveWork) {
    const std::vector<std::uint64_t> alone = digestsOfFrames("churn", 36'000, 4, {});
    EXPECT_EQ(digestsOfFrames("churn", 36'000, 4, {.threads = 16}), alone);
    ShuffledJobs jobs(16);
    EXPECT_EQ(digestsOfFrames("churn", 36'000, 4, {.jobSystem = &jobs}), alone);
    EXPECT_GE(jobs.mostJobs, 16U);
}

TEST(Threads, MatchThePlainLoopAndEachOtherThroughEditsOfEveryKind) {
    const auto digestWith = [](WorldOptions options) {
        RandomGame game({"Diagonal", layouts::diagonal}, 7000, 9, std::move(options));
        game.playTour();
        return game.digest();
    };
    ShuffledJobs jobs(16);
    const std::uint64_t alone = digestWith({});
    EXPECT_EQ(digestWith({.threads = 3}), alone);
    EXPECT_EQ(digestWith({.jobSystem = &jobs}), alone);
}

/// Expects each of several threads, let loose at once on `game`, to read what one alone reads from `twin`.
void expectReadersAgree(const ScenePlayer& game, const ScenePlayer& twin) {
    const std::vector<Ray> rays = game.rays(150);
    std::vector<std::uint64_t> digests(6);
    std::atomic<std::size_t> ready = 0;
    std::vector<std::thread> readers(digests.size());
    for (std::size_t i = 0; i < readers.size(); ++i) {
        readers[i] = std::thread([&, i] {
            for (++ready; ready < digests.size();) std::this_thread::yield();
            digests[i] = digestOfReading(game, rays, i);
        });
    }
    for (std::thread& reader : readers) reader.join();
    EXPECT_EQ(digests, std::vector(digests.size(), digestOfReading(twin, rays)));
}

TEST(Threads, MayAllReadStraightAfterAChangeOrAnUpdate) {
    for (const std::string_view scene : {"churn", "idle"}) {
        ScenePlayer game(scene, 1500, {.threads = 2}), twin(scene, 1500);
        for (int frame = 0; frame < 8; ++frame) {
            for (ScenePlayer* each : {&game, &twin}) each->advance();
            if (frame % 3 != 1) expectReadersAgree(game, twin);
            for (ScenePlayer* each : {&game, &twin}) each->world.update();
            if (frame % 3 != 2) expectReadersAgree(game, twin);
        }
    }
}

TEST(Threads, ShareOutABatchOfCastsThatEqualsTheSingleCalls) {
    const ScenePlayer game("mixed", 1000, {.threads = 4});
    const std::vector<Ray> rays = game.rays(1001);
    std::vector<std::optional<Hit>> hits(rays.size(), Hit{});
    const Filter filter{.ignore = game.ids[0]};
    ASSERT_TRUE(game.world.raycastBatch(rays, hits, filter));
    for (std::size_t i = 0; i < rays.size(); ++i)
        ASSERT_TRUE(hits[i] == game.world.raycast(rays[i].from, rays[i].by, filter)) << i;
}

TEST(Threads, AreCountedAsTheOptionsSay) {
    ShuffledJobs none(0), five(5);
    EXPECT_EQ(World().stats().threads, 1U);
    EXPECT_EQ(World({.threads = 0}).stats().threads, std::clamp(std::thread::hardware_concurrency(), 1U, 64U));
    EXPECT_EQ(World({.threads = 1000}).stats().threads, 64U);
    EXPECT_EQ(World({.threads = 2, .jobSystem = &five}).stats().threads, 5U);
    EXPECT_EQ(World({.jobSystem = &none}).stats().threads, 1U);
}

}  // namespace
}  // namespace boxwood::test
