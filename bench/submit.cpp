// Times BoxBatch::submit on a million boxes, against a memcpy of the instances that it writes.
#include <boxwood/render/box_batch.hpp>
#include <boxwood/world/world.hpp>

#include "scenes.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <vector>

namespace {

using namespace boxwood;

constexpr std::uint32_t kCount = 1'000'000;

/// After one round that warms the memory.
double medianMilliseconds(FunctionRef<void()> work) {
    std::array<double, 21> times{};
    work();
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        work();
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): the scene's name is a known one
    const scenes::Scene scene("level", kCount);
    std::vector<AABB> boxes;
    std::vector<BoxCollider> colliders;
    for (std::uint32_t i = 0; i < kCount; ++i) {
        const AABB& box = boxes.emplace_back(AABB{Vec3::from(scene.boxes[i].lo), Vec3::from(scene.boxes[i].hi)});
        colliders.push_back({.localAABB = box, .worldAABB = box, .isStatic = scene.isStatic[i] != 0});
    }
    World world;
    std::vector<ColliderId> ids(kCount);
    world.add(colliders, ids);
    world.update();

    BoxBatch batch;
    batch.submit(world);
    std::vector<BoxInstance> copy(kCount);
    const auto copyAll = [&] { std::memcpy(copy.data(), batch.instances().data(), batch.instances().size_bytes()); };
    const double baseline = medianMilliseconds(copyAll);
    std::printf("| a million boxes | ms | times memcpy |\n|---|--:|--:|\n| `memcpy` | %.1f | 1 |\n", baseline);

    bool isComplete = copy.back() == batch.instances().back();
    const auto report = [&](const char* name, FunctionRef<void()> submitAll) {
        const double time = medianMilliseconds([&] {
            batch.beginFrame();
            submitAll();
        });
        isComplete = isComplete && batch.count() == kCount;
        std::printf("| `%s` | %.1f | %.2f |\n", name, time, time / baseline);
    };
    report("submit(box, color)", [&] {
        for (const AABB& box : boxes) batch.submit(box, {1, 1, 1, 1});
    });
    report("submit(collider)", [&] {
        for (const BoxCollider& collider : colliders) batch.submit(collider);
    });
    report("submit(world)", [&] { batch.submit(world); });
    return isComplete ? 0 : 1;
}
