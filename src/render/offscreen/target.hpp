#pragma once

#include <boxwood/render/box_batch.hpp>
#include <boxwood/render/error_reporter.hpp>
#include <boxwood/render/overlay_camera.hpp>

#include "render/offscreen/image.hpp"
#include "render/offscreen/solids.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <vector>

namespace boxwood::offscreen {

enum class Backend { OpenGL, OpenGLES, Vulkan, VulkanDynamicRendering, Metal };

/// This machine, or this build, does not have the back end.
class Unavailable : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Format {
    int width = 256, height = 256;
    /// 1 or 4.
    int samples = 1;
    bool srgb = false;
    /// If set, Vulkan runs under the validation layers, and this is told all that they find.
    ErrorReporter::Handler onValidation{};
};

/// A picture with a depth buffer, and an `AABBRenderer` for it. Cameras have y up and depth from 0 to 1, whatever
/// the API: each target converts them. Failures throw `std::runtime_error`.
class Target {
public:
    virtual ~Target() = default;

    virtual BoxBatch& overlay() = 0;

    /// Starts a picture. Depth is cleared to suit the camera.
    virtual void begin(const OverlayCamera& camera, Vec4 background) = 0;
    virtual void drawSolids(std::span<const SolidVertex> triangles) = 0;
    virtual void drawOverlay() = 0;
    virtual void end() = 0;

    /// Waits for the pictures since the last call, which may be up to three. Until then they are all in flight.
    virtual std::vector<Image> finish() = 0;

    /// One whole picture: the triangles, and the overlay on them.
    Image picture(const OverlayCamera& camera, Vec4 background, std::span<const SolidVertex> triangles);
};

/// Those of this build, the most widely available first.
std::vector<Backend> builtBackends();

std::unique_ptr<Target> makeTarget(Backend backend, const Format& format);

/// For a renderer's `onError`, where `error` is read instead.
inline void staySilent(std::string_view /*message*/) {}

/// Throws the reporter's error, if it has one.
void throwOnError(const ErrorReporter& reporter);

/// Throws if the picture is larger than the driver's limit.
void requireFit(const Format& format, std::int64_t mostWidth, std::int64_t mostHeight);

/// The depth that is farther than all others.
constexpr float farthestDepth(const OverlayCamera& camera) {
    return camera.depthTest == DepthTest::Reversed ? 0 : 1;
}

// One of these is in each back end's own file.
std::unique_ptr<Target> makeOpenGLTarget(const Format& format, bool es);
std::unique_ptr<Target> makeVulkanTarget(const Format& format, bool dynamicRendering);
std::unique_ptr<Target> makeMetalTarget(const Format& format);

}  // namespace boxwood::offscreen
