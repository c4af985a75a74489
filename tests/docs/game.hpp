// What a fragment of code in the manual may take for granted. Fragments are compiled but not run, so none of this is
// defined.
#pragma once

#include <boxwood/boxwood.hpp>

#ifdef DOCS_USE_IO
#include <boxwood/io/io.hpp>
#endif
#ifdef DOCS_USE_RENDER
#include <boxwood/render/box_batch.hpp>
#include <boxwood/render/overlay_camera.hpp>
#endif
#ifdef DOCS_USE_VULKAN
#include <boxwood/render/vulkan.hpp>
#endif
#ifdef DOCS_USE_METAL
#include <boxwood/render/metal.hpp>
#endif
#ifdef DOCS_USE_GLFW
#include <GLFW/glfw3.h>
#endif

namespace game {

using namespace boxwood;

extern World world;
extern ColliderId player;
extern AABB doorway;
extern Vec3 eye;
extern Vec4 color;
extern Mat4 projection, view;

#ifdef DOCS_USE_RENDER
extern BoxBatch batch, renderer;
extern OverlayCamera camera;
#endif
#ifdef DOCS_USE_VULKAN
extern VkInstance instance;
extern VkPhysicalDevice physicalDevice;
extern VkDevice device;
extern VkRenderPass pass;
extern VkCommandBuffer commands;
extern VkViewport viewport;
extern vulkan::Context context;
extern vulkan::AABBRenderer overlay;
#endif
#ifdef DOCS_USE_METAL
extern MTL::Device* metalDevice;
extern MTL::RenderCommandEncoder* encoder;
extern float viewportHeight;
#endif

}  // namespace game
