#include <boxwood/geometry/frustum.hpp>

#include "render/vulkan_suite.hpp"

#include <cstring>
#include <random>

namespace boxwood::offscreen {
namespace {

/// A batch in which each box's red is its index.
BoxBatch numbered(const std::vector<AABB>& boxes) {
    BoxBatch batch;
    for (const AABB& box : boxes) batch.submit(box, {float(batch.count()), 0, 0, 1});
    return batch;
}

template <class Value>
std::vector<Value> download(VulkanHost& host, VkBuffer source, std::size_t count) {
    std::vector<Value> values(count);
    if (count == 0) return values;
    const VkBufferCopy whole{0, 0, count * sizeof(Value)};
    const vulkan::Buffer copy(host.device(), whole.size, VK_BUFFER_USAGE_TRANSFER_DST_BIT, vulkan::Access::Host);
    vkCmdCopyBuffer(host.commands(), source, *copy, 1, &whole);
    host.submit();
    std::memcpy(static_cast<void*>(values.data()), copy.bytes().data(), whole.size);
    return values;
}

std::vector<std::uint32_t> cullOnGpu(VulkanHost& host, vulkan::StaticBoxes& boxes, const OverlayCamera& camera) {
    EXPECT_TRUE(boxes.cull(host.commands(), camera));
    std::vector<std::uint32_t> kept;
    for (const auto& [instances, command] : boxes.outputs()) {
        const std::uint32_t count = download<VkDrawIndexedIndirectCommand>(host, command, 1)[0].instanceCount;
        for (const BoxInstance& box : download<BoxInstance>(host, instances, count))
            kept.push_back(std::uint32_t(box.color.x));
    }
    std::sort(kept.begin(), kept.end());
    return kept;
}

std::vector<AABB> scatteredBoxes(int count, Vec3 around) {
    std::mt19937 random(3);
    const auto upTo = [&](unsigned limit) { return float(random() % (limit * 4)) / 4; };
    std::vector<AABB> boxes;
    for (int i = 0; i < count; ++i) {
        const unsigned longest = i % 20 == 0 ? 30 : 2;
        const Vec3 low = around + Vec3{upTo(60) - 30, upTo(60) - 30, upTo(60) - 30};
        boxes.push_back({low, low + Vec3{upTo(longest), upTo(longest), upTo(longest)}});
    }
    return boxes;
}

TEST_F(VulkanRenderer, StaticBoxesAreCulledAsOnTheCpu) {
    const Mat4 infinite{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, -1}, {0, 0, 0.25f, 0}}};
    for (const Vec3 origin : {Vec3{}, Vec3{3e6f, -2e6f, 1e6f}}) {
        const std::vector<AABB> boxes = scatteredBoxes(10'001, origin);
        vulkan::StaticBoxes onGpu(host->context(), numbered(boxes));
        // The shader may keep a box that is within rounding of the view: half a step of a float, and a little.
        const float margin = origin == Vec3{} ? 0.001f : 0.2f;
        float turn = 0;
        for (const Mat4& projection :
             {perspective(1, 16), perspective(16, 1), infinite, Mat4::scaling({0.1f, 0.1f, 0.1f})}) {
            const OverlayCamera camera{projection * Mat4::rotation({1, 2, 3}, turn++), origin};
            const Frustum frustum = Frustum::fromViewProjection(camera.viewProjection, ClipDepth::ZeroToOne);
            const std::vector<std::uint32_t> kept = cullOnGpu(*host, onGpu, camera);
            EXPECT_GT(kept.size(), 100U);
            EXPECT_EQ(std::adjacent_find(kept.begin(), kept.end()), kept.end());
            for (std::uint32_t i = 0; i < boxes.size(); ++i) {
                const AABB box = boxes[i].translated(-origin);
                const bool isKept = std::binary_search(kept.begin(), kept.end(), i);
                ASSERT_EQ(frustum.intersects(isKept ? box.expanded(margin) : box), isKept) << i;
            }
        }
    }
}

TEST_F(VulkanRenderer, StaticBoxesDrawAsSubmittedOnesDoWithFramesInFlight) {
    vulkan::AABBRenderer renderer(host->context(), canvas->pass());
    for (const AABB& box : scatteredBoxes(500, {})) renderer.submit(box, kRed);
    vulkan::StaticBoxes onGpu(host->context(), renderer);

    for (const bool isStatic : {false, true}) {
        for (const float turn : {0.0f, 1.0f, 2.0f}) {
            // With a depth test, lines are moved a little towards the eye, which can bring a culled box into view.
            const OverlayCamera camera{kCamera.viewProjection * Mat4::rotation({0, 1, 0}, turn), {}, DepthTest::Off};
            ASSERT_TRUE(onGpu.cull(host->commands(), camera));
            canvas->begin(kBlack);
            EXPECT_TRUE(isStatic ? renderer.draw(host->commands(), camera, canvas->viewport(), onGpu)
                                 : renderer.draw(host->commands(), camera, canvas->viewport()));
            canvas->end();
        }
    }
    const std::vector<Image> images = canvas->finish();
    for (std::size_t i = 0; i < 3; ++i) {
        EXPECT_GT(countOf(images.at(i), kRedPixel), 200);
        EXPECT_EQ(differenceOf(images.at(i), images.at(i + 3)), 0);
    }
}

TEST_F(VulkanRenderer, StaticBoxesGoBeyondOneBuffer) {
    constexpr auto kLast = std::uint32_t(vulkan::StaticBoxes::kBoxesPerOutput);
    std::vector<AABB> boxes(kLast + 1, kCube.translated({-99, 0, 0}));
    boxes[0] = boxes[kLast - 1] = boxes[kLast] = kCube;
    vulkan::StaticBoxes onGpu(host->context(), numbered(boxes));
    EXPECT_THAT(cullOnGpu(*host, onGpu, kCamera), testing::ElementsAre(0, kLast - 1, kLast));
}

TEST_F(VulkanRenderer, StaticBoxesMustBeCulledBeforeTheyAreDrawn) {
    vulkan::AABBRenderer renderer(host->context(), canvas->pass(), staySilent);
    const vulkan::StaticBoxes onGpu(host->context(), numbered({kCube}));
    EXPECT_FALSE(renderer.draw(host->commands(), kCamera, canvas->viewport(), onGpu));
    EXPECT_THAT(renderer.error(), testing::HasSubstr("cull has not been called"));
}

}  // namespace
}  // namespace boxwood::offscreen
