#pragma once

#include "render/vulkan/device.hpp"

#include <memory>

namespace boxwood::offscreen {

/// A Vulkan device with one queue and one command buffer, which is always recording.
class VulkanHost {
public:
    /// With `onValidation` it runs under the validation layers. Throws `Unavailable` if something is not installed.
    explicit VulkanHost(bool dynamicRendering = false, ErrorReporter::Handler onValidation = {});
    VulkanHost(const VulkanHost&) = delete;
    VulkanHost& operator=(const VulkanHost&) = delete;

    vulkan::Context context() const { return {vkGetInstanceProcAddr, m_instance.get(), m_physical, m_logical.get()}; }
    vulkan::Device& device() { return m_device; }
    bool usesDynamicRendering() const { return m_dynamicRendering; }
    VkCommandBuffer commands() const { return m_commands; }

    /// Runs what was recorded, and waits until the CPU can read the results.
    void submit();

    /// Throws the device's failure, if it has one.
    void throwOnFailure();

private:
    void startRecording();

    bool m_dynamicRendering;
    ErrorReporter::Handler m_onValidation;
    std::shared_ptr<VkInstance_T> m_instance;
    VkPhysicalDevice m_physical;
    std::uint32_t m_queueFamily;
    std::shared_ptr<VkDevice_T> m_logical;
    vulkan::Device m_device;
    vulkan::Owned<VkCommandPool> m_pool;
    VkCommandBuffer m_commands = VK_NULL_HANDLE;
};

}  // namespace boxwood::offscreen
