#include "render/offscreen/target.hpp"
#include "render/offscreen/vulkan_canvas.hpp"
#include "render/vulkan/pipeline.hpp"

namespace boxwood::offscreen {
namespace {

constexpr std::uint32_t kSolidVertexWords[] = {
#include "solid.vert.words"
};

constexpr vulkan::GraphicsPipeline::Recipe kSolidRecipe{.vertexShader = kSolidVertexWords,
                                                        .vertices = kSolidLayout,
                                                        .constantsSize = sizeof(Mat4),
                                                        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
                                                        .writesDepth = true};

class VulkanTarget final : public Target {
public:
    VulkanTarget(const Format& format, bool dynamicRendering)
        : m_host(dynamicRendering, format.onValidation), m_canvas(m_host, format) {
        m_host.throwOnFailure();
        throwOnError(m_overlay);
    }

    BoxBatch& overlay() override { return m_overlay; }

    void begin(const OverlayCamera& camera, Vec4 background) override {
        // Vulkan's y points down. Games turn it over in the viewport (since 1.1) or in the matrix: one here for each.
        m_camera = camera;
        m_viewport = m_canvas.viewport();
        if (m_host.usesDynamicRendering()) {
            m_viewport.y = m_viewport.height;
            m_viewport.height = -m_viewport.height;
        } else {
            m_camera.viewProjection = Mat4::scaling({1, -1, 1}) * camera.viewProjection;
        }
        m_canvas.begin(background, farthestDepth(camera));
    }

    void drawSolids(std::span<const SolidVertex> triangles) override {
        if (triangles.empty()) return;
        const vulkan::Buffer& vertices =
            m_triangles.emplace_back(m_host.device(), std::as_bytes(triangles), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
        m_host.throwOnFailure();
        const DepthTest test = m_camera.depthTest == DepthTest::Off ? DepthTest::LessOrEqual : m_camera.depthTest;
        const VkDeviceSize start = 0;
        m_solids.bind(m_host.device(), m_host.commands(), test, m_viewport,
                      std::as_bytes(std::span(&m_camera.viewProjection, 1)));
        vkCmdBindVertexBuffers(m_host.commands(), 0, 1, &*vertices, &start);
        vkCmdDraw(m_host.commands(), std::uint32_t(triangles.size()), 1, 0, 0);
    }

    void drawOverlay() override {
        if (!m_overlay.draw(m_host.commands(), m_camera, m_viewport)) throwOnError(m_overlay);
    }

    void end() override { m_canvas.end(); }

    std::vector<Image> finish() override {
        std::vector<Image> images = m_canvas.finish();
        m_triangles.clear();
        return images;
    }

private:
    VulkanHost m_host;
    VulkanCanvas m_canvas;
    vulkan::AABBRenderer m_overlay{m_host.context(), m_canvas.pass(), staySilent};
    vulkan::GraphicsPipeline m_solids{m_host.device(), m_canvas.pass(), kSolidRecipe};
    std::vector<vulkan::Buffer> m_triangles;
    OverlayCamera m_camera;
    VkViewport m_viewport{};
};

}  // namespace

std::unique_ptr<Target> makeVulkanTarget(const Format& format, bool dynamicRendering) {
    return std::make_unique<VulkanTarget>(format, dynamicRendering);
}

}  // namespace boxwood::offscreen
