// Everything that a cull reads or writes is reached through the command buffer, behind barriers. So one set of
// buffers serves any number of frames in flight.
#include <boxwood/render/vulkan.hpp>

#include <boxwood/geometry/frustum.hpp>

#include "render/vulkan/buffer.hpp"
#include "render/vulkan/pipeline.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace boxwood::vulkan {
namespace {

constexpr std::uint32_t kCullWords[] = {
#include "cull.comp.words"
};

// These follow shaders/cull.comp.
constexpr std::uint32_t kGroupSize = 64, kBindingCount = 4;
struct CullPlane {
    Vec4 equation, doubt;
};
struct CullConstants {
    Vec3 origin;
    std::uint32_t planeCount;
};

/// As many as fit in a `Frustum`.
constexpr std::size_t kMostPlanes = sizeof(Frustum) / sizeof(Frustum::Plane);  // NOLINT(bugprone-sizeof-expression)

/// Adds the shader's own rounding, a few steps of a float in each term, to the plane's doubt.
CullPlane toFloats(const Frustum::Plane& plane) {
    constexpr double kRounding = 0x1p-21;
    CullPlane rounded;
    for (std::size_t k = 0; k < 4; ++k) {
        const double value = k < 3 ? plane.normal[k] : plane.offset;
        rounded.equation[int(k)] = float(value);
        rounded.doubt[int(k)] = float((k < 3 ? plane.doubt[k] : 0) + kRounding * std::abs(value));
    }
    return rounded;
}

Owned<VkDescriptorSetLayout> makeSetLayout(Device& device) {
    std::array<VkDescriptorSetLayoutBinding, kBindingCount> bindings;
    for (std::uint32_t i = 0; i < kBindingCount; ++i)
        bindings[i] = {i, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, VK_SHADER_STAGE_COMPUTE_BIT, nullptr};
    return device.make("vkCreateDescriptorSetLayout", device.vkCreateDescriptorSetLayout,
                       device.vkDestroyDescriptorSetLayout,
                       {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                        .bindingCount = kBindingCount,
                        .pBindings = bindings.data()});
}

/// The boxes of one dispatch and one draw.
struct Part {
    static constexpr VkBufferUsageFlags kWritten =
        VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT;

    std::uint32_t count;
    Buffer all, visible, command;
    Owned<VkDescriptorPool> pool;
    VkDescriptorSet set = VK_NULL_HANDLE;

    Part(Device& device, std::span<const BoxInstance> boxes, VkDescriptorSetLayout layout, VkBuffer planes)
        : count(std::uint32_t(boxes.size())),
          all(device, std::as_bytes(boxes), VK_BUFFER_USAGE_STORAGE_BUFFER_BIT),
          visible(device, boxes.size_bytes(), kWritten | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, Access::Device),
          command(device, sizeof(VkDrawIndexedIndirectCommand),
                  kWritten | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT, Access::Device) {
        const VkDescriptorPoolSize size{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, kBindingCount};
        pool = device.make("vkCreateDescriptorPool", device.vkCreateDescriptorPool, device.vkDestroyDescriptorPool,
                           {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0, 1, 1, &size});
        if (device.failed()) return;
        const VkDescriptorSetAllocateInfo info{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, *pool, 1,
                                               &layout};
        if (!device.check("vkAllocateDescriptorSets", device.vkAllocateDescriptorSets(device.handle, &info, &set)))
            return;

        std::uint32_t binding = 0;
        for (VkBuffer buffer : {*all, *visible, *command, planes}) {
            const VkDescriptorBufferInfo whole{buffer, 0, VK_WHOLE_SIZE};
            const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                             .dstSet = set,
                                             .dstBinding = binding++,
                                             .descriptorCount = 1,
                                             .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                                             .pBufferInfo = &whole};
            device.vkUpdateDescriptorSets(device.handle, 1, &write, 0, nullptr);
        }
    }
};

}  // namespace

struct StaticBoxes::State {
    Device device;
    std::size_t count;
    Owned<VkDescriptorSetLayout> setLayout = makeSetLayout(device);
    Owned<VkPipelineLayout> layout = makeLayout(device, VK_SHADER_STAGE_COMPUTE_BIT, sizeof(CullConstants), *setLayout);
    Owned<VkPipeline> pipeline;
    Buffer planes{device, kMostPlanes * sizeof(CullPlane),
                  VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT, Access::Device};
    std::vector<Part> parts;
    std::vector<Output> outputs;

    State(const Context& context, std::span<const BoxInstance> boxes) : device(context), count(boxes.size()) {
        const Owned shader = makeShader(device, kCullWords);
        const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                               .stage = stageOf(VK_SHADER_STAGE_COMPUTE_BIT, *shader),
                                               .layout = *layout};
        pipeline = device.makePipeline("vkCreateComputePipelines", device.vkCreateComputePipelines, info);
        for (std::size_t at = 0; at < count; at += kBoxesPerOutput)
            parts.emplace_back(device, boxes.subspan(at, std::min(kBoxesPerOutput, count - at)), *setLayout, *planes);
    }

    void writeInputs(VkCommandBuffer commands, const Frustum& frustum) const {
        std::array<CullPlane, kMostPlanes> rounded;
        std::transform(frustum.planes().begin(), frustum.planes().end(), rounded.begin(), toFloats);
        device.vkCmdUpdateBuffer(commands, *planes, 0, sizeof rounded, rounded.data());
        const VkDrawIndexedIndirectCommand noBoxes{.indexCount = kBoxLineIndices.size()};
        for (const Part& part : parts) device.vkCmdUpdateBuffer(commands, *part.command, 0, sizeof noBoxes, &noBoxes);
    }

    void dispatch(VkCommandBuffer commands, const CullConstants& constants) {
        device.vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, *pipeline);
        device.vkCmdPushConstants(commands, *layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof constants, &constants);
        outputs.clear();
        for (const Part& part : parts) {
            device.vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, *layout, 0, 1, &part.set, 0,
                                           nullptr);
            device.vkCmdDispatch(commands, (part.count + kGroupSize - 1) / kGroupSize, 1, 1);
            outputs.push_back({*part.visible, *part.command});
        }
    }
};

StaticBoxes::StaticBoxes(const Context& context, const BoxBatch& batch, Handler onError)
    : ErrorReporter(std::move(onError)), m_state(std::make_unique<State>(context, batch.instances())) {
    if (!m_state->device.failed()) return;
    fail("StaticBoxes", m_state->device.takeFailure());
    m_state.reset();
}

StaticBoxes::~StaticBoxes() = default;
StaticBoxes::StaticBoxes(StaticBoxes&& other) noexcept = default;
StaticBoxes& StaticBoxes::operator=(StaticBoxes&& other) noexcept = default;

std::size_t StaticBoxes::count() const {
    return m_state ? m_state->count : 0;
}

std::span<const StaticBoxes::Output> StaticBoxes::outputs() const {
    return m_state ? m_state->outputs : std::span<const Output>();
}

bool StaticBoxes::cull(VkCommandBuffer commands, const OverlayCamera& camera) {
    if (!m_state) return false;
    if (count() == 0) return true;
    const Frustum frustum = Frustum::fromViewProjection(camera.viewProjection, ClipDepth::ZeroToOne);
    if (!frustum.isValid() || !isFinite(camera.origin))
        return fail("StaticBoxes::cull", "the camera has a NaN or an infinity");

    constexpr VkPipelineStageFlags kCopy = VK_PIPELINE_STAGE_TRANSFER_BIT, kCull = VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
    constexpr VkPipelineStageFlags kDraw = VK_PIPELINE_STAGE_DRAW_INDIRECT_BIT | VK_PIPELINE_STAGE_VERTEX_INPUT_BIT;
    constexpr VkAccessFlags kWrites = VK_ACCESS_TRANSFER_WRITE_BIT | VK_ACCESS_SHADER_WRITE_BIT;
    constexpr VkAccessFlags kResultReads =
        VK_ACCESS_INDIRECT_COMMAND_READ_BIT | VK_ACCESS_VERTEX_ATTRIBUTE_READ_BIT | VK_ACCESS_TRANSFER_READ_BIT;
    const Device& device = m_state->device;

    barrier(device, commands, kCopy | kCull | kDraw, kWrites, kCopy | kCull, kWrites);
    m_state->writeInputs(commands, frustum);
    barrier(device, commands, kCopy, VK_ACCESS_TRANSFER_WRITE_BIT, kCull,
            VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT);
    m_state->dispatch(commands, {camera.origin, std::uint32_t(frustum.planes().size())});
    barrier(device, commands, kCopy | kCull, kWrites, kDraw | kCopy, kResultReads);
    return true;
}

}  // namespace boxwood::vulkan
