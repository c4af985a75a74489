#version 450
// Triangles that come already lit, for what stands under the boxes in pictures, tests and the viewer.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 color;

#ifdef VULKAN
layout(push_constant) uniform Constants { mat4 toClip; };
layout(location = 0) out vec4 shade;
#else
uniform mat4 toClip;
out vec4 shade;
#endif

void main() {
    gl_Position = toClip * vec4(position, 1.0);
    shade = vec4(color, 1.0);
}
