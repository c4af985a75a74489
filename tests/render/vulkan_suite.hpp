#pragma once

#include "render/offscreen/vulkan_canvas.hpp"
#include "render/pixel_suite.hpp"

#include <optional>

namespace boxwood::offscreen {

/// A device and a pass under the validation layers, for renderers of the test's own.
class VulkanRenderer : public testing::Test {
protected:
    void SetUp() override {
        try {
            host.emplace(false, failOnValidation);
            canvas.emplace(*host, Format{});
        } catch (const Unavailable& missing) {
            GTEST_SKIP() << missing.what();
        }
    }

    std::optional<VulkanHost> host;
    std::optional<VulkanCanvas> canvas;
};

}  // namespace boxwood::offscreen
