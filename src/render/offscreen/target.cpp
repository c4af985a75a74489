#include "render/offscreen/target.hpp"

#include <string>
#include <utility>

namespace boxwood::offscreen {

Image Target::picture(const OverlayCamera& camera, Vec4 background, std::span<const SolidVertex> triangles) {
    begin(camera, background);
    drawSolids(triangles);
    drawOverlay();
    end();
    return std::move(finish().back());
}

std::vector<Backend> builtBackends() {
    return {
#ifdef BOXWOOD_OFFSCREEN_OPENGL
        Backend::OpenGL, Backend::OpenGLES,
#endif
#ifdef BOXWOOD_OFFSCREEN_VULKAN
        Backend::Vulkan, Backend::VulkanDynamicRendering,
#endif
#ifdef BOXWOOD_OFFSCREEN_METAL
        Backend::Metal,
#endif
    };
}

std::unique_ptr<Target> makeTarget(Backend backend, [[maybe_unused]] const Format& format) {
    switch (backend) {
#ifdef BOXWOOD_OFFSCREEN_OPENGL
        case Backend::OpenGL: return makeOpenGLTarget(format, false);
        case Backend::OpenGLES: return makeOpenGLTarget(format, true);
#endif
#ifdef BOXWOOD_OFFSCREEN_VULKAN
        case Backend::Vulkan: return makeVulkanTarget(format, false);
        case Backend::VulkanDynamicRendering: return makeVulkanTarget(format, true);
#endif
#ifdef BOXWOOD_OFFSCREEN_METAL
        case Backend::Metal: return makeMetalTarget(format);
#endif
        default: throw Unavailable("this build of Boxwood does not have that back end");
    }
}

void requireFit(const Format& format, std::int64_t mostWidth, std::int64_t mostHeight) {
    if (format.width <= mostWidth && format.height <= mostHeight) return;
    throw std::runtime_error("the driver's largest picture is " + std::to_string(mostWidth) + "x" +
                             std::to_string(mostHeight));
}

void throwOnError(const ErrorReporter& reporter) {
    if (!reporter.error().empty()) throw std::runtime_error(reporter.error());
}

}  // namespace boxwood::offscreen
