#include "render/vulkan/device.hpp"

namespace boxwood::vulkan {

std::string nameOf(VkResult result) {
    switch (result) {
        case VK_ERROR_OUT_OF_HOST_MEMORY: return "VK_ERROR_OUT_OF_HOST_MEMORY";
        case VK_ERROR_OUT_OF_DEVICE_MEMORY: return "VK_ERROR_OUT_OF_DEVICE_MEMORY";
        case VK_ERROR_INITIALIZATION_FAILED: return "VK_ERROR_INITIALIZATION_FAILED";
        case VK_ERROR_DEVICE_LOST: return "VK_ERROR_DEVICE_LOST";
        case VK_ERROR_MEMORY_MAP_FAILED: return "VK_ERROR_MEMORY_MAP_FAILED";
        case VK_ERROR_LAYER_NOT_PRESENT: return "VK_ERROR_LAYER_NOT_PRESENT";
        case VK_ERROR_INCOMPATIBLE_DRIVER: return "VK_ERROR_INCOMPATIBLE_DRIVER";
        case VK_ERROR_TOO_MANY_OBJECTS: return "VK_ERROR_TOO_MANY_OBJECTS";
        case VK_ERROR_UNKNOWN: return "VK_ERROR_UNKNOWN";
        default: return "VkResult " + std::to_string(result);
    }
}

Device::Device(const Context& context) : handle(context.device) {
    if (!context.getInstanceProcAddr || !context.instance || !context.physicalDevice || !context.device) {
        fail("a member of the Context is null");
        return;
    }
    const auto load = [&]<class Pointer>(Pointer& function, auto find, auto owner, const char* name) {
        function = failed() ? nullptr : reinterpret_cast<Pointer>(find(owner, name));
        if (!function) fail(std::string("the loader did not find ") + name);
    };
    PFN_vkGetDeviceProcAddr getDeviceProcAddr = nullptr;
    PFN_vkGetPhysicalDeviceMemoryProperties getMemory = nullptr;
    load(getDeviceProcAddr, context.getInstanceProcAddr, context.instance, "vkGetDeviceProcAddr");
    load(getMemory, context.getInstanceProcAddr, context.instance, "vkGetPhysicalDeviceMemoryProperties");
#define BOXWOOD_VK_LOAD(name) load(name, getDeviceProcAddr, handle, #name);
    BOXWOOD_VK_FUNCTIONS(BOXWOOD_VK_LOAD)
#undef BOXWOOD_VK_LOAD
    if (getMemory) getMemory(context.physicalDevice, &memory);
}

void Device::fail(std::string cause) {
    if (!failed()) m_failure = std::move(cause);
}

bool Device::check(const char* call, VkResult result) {
    if (result != VK_SUCCESS) fail(call + (": " + nameOf(result)));
    return result == VK_SUCCESS;
}

}  // namespace boxwood::vulkan
