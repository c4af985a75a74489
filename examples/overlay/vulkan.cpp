// The overlay in a Vulkan pass, written to vulkan.png. `VulkanHost` and `VulkanCanvas` stand in for what a game
// already has: a device, a command buffer and a pass.
#include "little_game.hpp"

#include <boxwood/render/vulkan.hpp>

#include "render/offscreen/vulkan_canvas.hpp"

#include <cstdio>

int main() try {
    boxwood::offscreen::VulkanHost host;
    boxwood::offscreen::VulkanCanvas canvas(host, {.width = 512, .height = 512});
    LittleGame game;
    game.step(0);

    const boxwood::vulkan::Context context = host.context();  // the loader, the instance and the two devices
    const boxwood::vulkan::Pass pass = canvas.pass();         // a render pass, or the formats of dynamic rendering
    boxwood::vulkan::AABBRenderer overlay(context, pass);

    // What never moves can stay on the GPU.
    boxwood::BoxBatch tiles;
    for (int i = -500; i < 500; ++i)
        tiles.submit({{float(i), -1.2f, -1}, {float(i + 1), -1, 1}}, tiles.palette.staticColor);
    boxwood::vulkan::StaticBoxes floor(context, tiles);

    const boxwood::OverlayCamera camera{boxwood::Mat4::scaling({1, -1, 1}) * LittleGame::viewProjection()};
    overlay.beginFrame();
    overlay.submit(game.world);
    floor.cull(host.commands(), camera);

    canvas.begin({0, 0, 0, 1});
    // The game's opaque meshes go here.
    const bool drew = overlay.draw(host.commands(), camera, canvas.viewport(), floor) &&
                      overlay.draw(host.commands(), camera, canvas.viewport());
    canvas.end();

    canvas.finish().front().savePng("vulkan.png");
    return drew ? 0 : 1;
} catch (const boxwood::offscreen::Unavailable& missing) {
    std::fprintf(stderr, "%s\n", missing.what());
    return 77;  // a test that was skipped
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
