#version 450

#ifdef VULKAN
layout(location = 0) in vec4 shade;
#else
in vec4 shade;
#endif
layout(location = 0) out vec4 pixel;

void main() {
    pixel = shade;
}
