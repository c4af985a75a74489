#pragma once

#include <boxwood/render/vulkan.hpp>

#include <string>
#include <utility>

namespace boxwood::vulkan {

// clang-format off
#define BOXWOOD_VK_FUNCTIONS(F) \
    F(vkAllocateDescriptorSets) F(vkAllocateMemory) F(vkBindBufferMemory) F(vkCmdBindDescriptorSets) \
    F(vkCmdBindIndexBuffer) F(vkCmdBindPipeline) F(vkCmdBindVertexBuffers) F(vkCmdDispatch) F(vkCmdDrawIndexed) \
    F(vkCmdDrawIndexedIndirect) F(vkCmdPipelineBarrier) F(vkCmdPushConstants) F(vkCmdSetScissor) F(vkCmdSetViewport) \
    F(vkCmdUpdateBuffer) F(vkCreateBuffer) F(vkCreateComputePipelines) F(vkCreateDescriptorPool) \
    F(vkCreateDescriptorSetLayout) F(vkCreateGraphicsPipelines) F(vkCreatePipelineLayout) F(vkCreateShaderModule) \
    F(vkDestroyBuffer) F(vkDestroyDescriptorPool) F(vkDestroyDescriptorSetLayout) F(vkDestroyPipeline) \
    F(vkDestroyPipelineLayout) F(vkDestroyShaderModule) F(vkFreeMemory) F(vkGetBufferMemoryRequirements) \
    F(vkMapMemory) F(vkUpdateDescriptorSets)
// clang-format on

/// An object of a device, destroyed with this.
template <class Handle>
class Owned {
public:
    using Destroy = void(VKAPI_PTR*)(VkDevice, Handle, const VkAllocationCallbacks*);

    Owned() = default;
    Owned(VkDevice device, Handle handle, Destroy destroy) : m_device(device), m_handle(handle), m_destroy(destroy) {}
    Owned(Owned&& other) noexcept { *this = std::move(other); }

    Owned& operator=(Owned&& other) noexcept {
        std::swap(m_device, other.m_device);
        std::swap(m_handle, other.m_handle);
        std::swap(m_destroy, other.m_destroy);
        return *this;
    }

    ~Owned() {
        if (m_handle) m_destroy(m_device, m_handle, nullptr);
    }

    const Handle& operator*() const { return m_handle; }

private:
    VkDevice m_device = VK_NULL_HANDLE;
    Handle m_handle = VK_NULL_HANDLE;
    Destroy m_destroy = nullptr;
};

/// The name that the specification gives to a result.
std::string nameOf(VkResult result);

/// A device's functions, and the first failure among the calls made through it. After a failure every step that
/// makes something gives null, so a sequence of them needs one check, at its end.
class Device {
public:
    explicit Device(const Context& context);

    VkDevice handle = VK_NULL_HANDLE;
    VkPhysicalDeviceMemoryProperties memory{};
#define BOXWOOD_VK_DECLARE(name) PFN_##name name = nullptr;
    BOXWOOD_VK_FUNCTIONS(BOXWOOD_VK_DECLARE)
#undef BOXWOOD_VK_DECLARE

    bool failed() const {
        return !m_failure.empty();
    }
    void fail(std::string cause);
    /// Returns the failure and forgets it.
    std::string takeFailure() {
        return std::exchange(m_failure, {});
    }

    /// Whether `call` succeeded.
    bool check(const char* call, VkResult result);

    /// Calls a function with the usual form of vkCreateThing.
    template <class Handle, class Info>
    Owned<Handle> make(const char* call,
                       VkResult(VKAPI_PTR* create)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                       typename Owned<Handle>::Destroy destroy, const Info& info) {
        Handle made = VK_NULL_HANDLE;
        if (failed() || !check(call, create(handle, &info, nullptr, &made))) return {};
        return {handle, made, destroy};
    }

    /// Calls vkCreateGraphicsPipelines or vkCreateComputePipelines.
    template <class Create, class Info>
    Owned<VkPipeline> makePipeline(const char* call, Create create, const Info& info) {
        VkPipeline made = VK_NULL_HANDLE;
        if (failed() || !check(call, create(handle, VK_NULL_HANDLE, 1, &info, nullptr, &made))) return {};
        return {handle, made, vkDestroyPipeline};
    }

private:
    std::string m_failure;
};

}  // namespace boxwood::vulkan
