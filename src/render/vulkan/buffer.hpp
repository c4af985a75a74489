#pragma once

#include "render/vulkan/device.hpp"

#include <cstddef>
#include <span>

namespace boxwood::vulkan {

/// Who writes a piece of memory.
enum class Access {
    /// The GPU alone.
    Device,
    /// The CPU, often. It may also read it.
    Host,
    /// The CPU, once. It is the GPU's own memory where the CPU can reach that.
    HostOnce,
};

Owned<VkDeviceMemory> allocate(Device& device, const VkMemoryRequirements& needs, Access access);

/// A buffer with memory of its own. If making it fails, the device has the cause.
class Buffer {
public:
    /// The least `maxBufferSize` and `maxMemoryAllocationSize` that Vulkan guarantees.
    static constexpr std::size_t kMostBytes = std::size_t{1} << 30;

    Buffer() = default;
    Buffer(Device& device, std::size_t size, VkBufferUsageFlags usage, Access access);
    Buffer(Device& device, std::span<const std::byte> contents, VkBufferUsageFlags usage);

    const VkBuffer& operator*() const { return *m_buffer; }

    /// Coherent, and empty for `Access::Device`.
    std::span<std::byte> bytes() const { return m_bytes; }

private:
    Owned<VkDeviceMemory> m_memory;
    Owned<VkBuffer> m_buffer;
    std::span<std::byte> m_bytes;
};

/// Makes earlier commands of the stages `from`, and their `writes`, come before `uses` in the stages `to`.
void barrier(const Device& device, VkCommandBuffer commands, VkPipelineStageFlags from, VkAccessFlags writes,
             VkPipelineStageFlags to, VkAccessFlags uses);

}  // namespace boxwood::vulkan
