// Lends a game's oneTBB threads to a World, and shows that the pairs are those that one thread finds.
#include <boxwood/boxwood.hpp>

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <cmath>
#include <cstdio>
#include <vector>

namespace {

class TbbJobs final : public boxwood::JobSystem {
public:
    explicit TbbJobs(tbb::task_arena& arena) : m_arena(arena) {}

    unsigned threadCount() const override { return unsigned(m_arena.max_concurrency()); }

    void run(unsigned count, boxwood::FunctionRef<void(unsigned)> job) override {
        // Isolated, so that this thread does not pick up the game's other tasks while it waits.
        m_arena.execute([&] { tbb::this_task_arena::isolate([&] { tbb::parallel_for(0U, count, job); }); });
    }

private:
    tbb::task_arena& m_arena;
};

/// The pairs in a field of cubes, after it has rippled for a few frames.
std::vector<boxwood::Pair> ripple(const boxwood::WorldOptions& options) {
    constexpr std::size_t kSide = 200;
    boxwood::World world(options);
    std::vector<boxwood::ColliderId> ids(kSide * kSide);
    std::vector<boxwood::Vec3> positions(ids.size());
    for (auto& id : ids) id = world.add({.localAABB = {{0, 0, 0}, {1, 1, 1}}});

    for (int frame = 0; frame < 10; ++frame) {
        for (std::size_t i = 0; i < ids.size(); ++i) {
            const std::size_t row = i / kSide, column = i % kSide;
            positions[i] = {float(column), 2 * std::sin(float(i) + 0.1f * float(frame)), float(row)};
        }
        world.setPositions(ids, positions);
        world.update();
    }
    return {world.pairs().begin(), world.pairs().end()};
}

}  // namespace

int main() {
    tbb::task_arena arena;
    TbbJobs jobs(arena);
    const auto pairs = ripple({.jobSystem = &jobs});
    const bool same = pairs == ripple({});
    std::printf("%zu pairs on %u threads, %s on one\n", pairs.size(), jobs.threadCount(),
                same ? "the same as" : "NOT the same as");
    return same && !pairs.empty() ? 0 : 1;
}
