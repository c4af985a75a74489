#include "render/vulkan/buffer.hpp"

#include <bitset>
#include <cstring>

namespace boxwood::vulkan {

Owned<VkDeviceMemory> allocate(Device& device, const VkMemoryRequirements& needs, Access access) {
    constexpr VkMemoryPropertyFlags kMapped =
        VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    const VkMemoryPropertyFlags required = access == Access::Device ? 0 : kMapped;
    const VkMemoryPropertyFlags preferred = access == Access::Host ? 0 : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;

    // Using either of these is an error unless the game has turned its feature on.
    constexpr VkMemoryPropertyFlags kNeedFeatures =
        VK_MEMORY_PROPERTY_PROTECTED_BIT | VK_MEMORY_PROPERTY_DEVICE_COHERENT_BIT_AMD;

    // The part of a GPU's memory that the CPU can reach is often small, so a full heap is no reason to stop.
    std::bitset<VK_MAX_MEMORY_HEAPS> isFull;
    VkResult result = VK_ERROR_OUT_OF_DEVICE_MEMORY;
    for (const VkMemoryPropertyFlags wanted : {required | preferred, required}) {
        for (std::uint32_t type = 0; type < device.memory.memoryTypeCount; ++type) {
            const auto [flags, heap] = device.memory.memoryTypes[type];
            if (!(needs.memoryTypeBits >> type & 1) || (flags & (wanted | kNeedFeatures)) != wanted) continue;
            if (isFull[heap] || needs.size > device.memory.memoryHeaps[heap].size) continue;
            const VkMemoryAllocateInfo info{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size, type};
            VkDeviceMemory memory = VK_NULL_HANDLE;
            result = device.vkAllocateMemory(device.handle, &info, nullptr, &memory);
            if (result == VK_SUCCESS) return {device.handle, memory, device.vkFreeMemory};
            isFull[heap] = true;
        }
    }
    device.check("vkAllocateMemory", result);
    return {};
}

Buffer::Buffer(Device& device, std::size_t size, VkBufferUsageFlags usage, Access access) {
    if (size > kMostBytes) device.fail("there is more to draw than fits in a buffer of 1 GiB");
    m_buffer = device.make("vkCreateBuffer", device.vkCreateBuffer, device.vkDestroyBuffer,
                           {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage});
    if (device.failed()) return;
    VkMemoryRequirements needs;
    device.vkGetBufferMemoryRequirements(device.handle, *m_buffer, &needs);
    m_memory = allocate(device, needs, access);
    if (device.failed()) return;
    device.check("vkBindBufferMemory", device.vkBindBufferMemory(device.handle, *m_buffer, *m_memory, 0));
    if (device.failed() || access == Access::Device) return;
    void* mapped = nullptr;
    if (device.check("vkMapMemory", device.vkMapMemory(device.handle, *m_memory, 0, VK_WHOLE_SIZE, 0, &mapped)))
        m_bytes = {static_cast<std::byte*>(mapped), size};
}

Buffer::Buffer(Device& device, std::span<const std::byte> contents, VkBufferUsageFlags usage)
    : Buffer(device, contents.size(), usage, Access::HostOnce) {
    if (!m_bytes.empty()) std::memcpy(m_bytes.data(), contents.data(), contents.size());
}

void barrier(const Device& device, VkCommandBuffer commands, VkPipelineStageFlags from, VkAccessFlags writes,
             VkPipelineStageFlags to, VkAccessFlags uses) {
    const VkMemoryBarrier memory{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, writes, uses};
    device.vkCmdPipelineBarrier(commands, from, to, 0, 1, &memory, 0, nullptr, 0, nullptr);
}

}  // namespace boxwood::vulkan
