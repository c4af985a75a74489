#pragma once

#include <boxwood/render/overlay_camera.hpp>

#include "render/vertex_layout.hpp"
#include "render/vulkan/device.hpp"

#include <array>
#include <cstdint>
#include <span>

namespace boxwood::vulkan {

Owned<VkShaderModule> makeShader(Device& device, std::span<const std::uint32_t> words);

VkPipelineShaderStageCreateInfo stageOf(VkShaderStageFlagBits stage, VkShaderModule shader);

/// With `constantsSize` bytes of push constants for `stage`, and at most one descriptor set.
Owned<VkPipelineLayout> makeLayout(Device& device, VkShaderStageFlagBits stage, std::uint32_t constantsSize,
                                   VkDescriptorSetLayout set = VK_NULL_HANDLE);

/// A vertex shader and shaders/shade.frag with alpha blending, as one pipeline for each `DepthTest`.
class GraphicsPipeline {
public:
    struct Recipe {
        std::span<const std::uint32_t> vertexShader;
        VertexLayout vertices;
        std::uint32_t constantsSize;
        VkPrimitiveTopology topology;
        bool writesDepth;
    };

    GraphicsPipeline(Device& device, const Pass& pass, const Recipe& recipe);

    /// Also sets the push constants, the viewport and a scissor round it.
    void bind(const Device& device, VkCommandBuffer commands, DepthTest depthTest, const VkViewport& viewport,
              std::span<const std::byte> constants) const;

private:
    Owned<VkPipelineLayout> m_layout;
    std::array<Owned<VkPipeline>, 3> m_byDepthTest;
};

}  // namespace boxwood::vulkan
