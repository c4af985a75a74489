#version 450
// The one vertex shader of the overlay. OpenGL compiles it under another #version, and Metal's is derived from it.

struct View {  // described in view_uniforms.hpp
    mat4 viewProjection;
    vec4 origin;
    vec4 eye;
    vec4 bias;
};

layout(location = 0) in vec3 corner;
layout(location = 1) in vec4 center;
layout(location = 2) in vec3 extents;
layout(location = 3) in vec4 color;

#ifdef VULKAN
layout(push_constant) uniform Constants { View view; };
layout(location = 0) out vec4 shade;
#else
uniform View view;
out vec4 shade;
#endif

// Drivers take this as a reason to keep sums in the order written, on which the far-off boxes depend.
#ifndef METAL
invariant gl_Position;
#endif

// A box is drawn at least this many pixels from its centre, since a line within one pixel draws nothing.
const float kLeastRadius = 0.75;

// What rounding took from the centre: see BoxInstance::center.
vec3 centerRemainder() {
    vec3 sides = vec3((int(center.w) + 13) / ivec3(1, 3, 9) % 3 - 1);
    vec3 powersOfTwo = uintBitsToFloat(floatBitsToUint(center.xyz) & 0x7F800000u);
    return sides * powersOfTwo / 16777216.0;
}

// Negative behind the eye, which keeps an offset of so many pixels true all along a line that passes it.
float pixelSizeAt(vec3 position) {
    return view.bias.x * (view.viewProjection * vec4(position, 1.0)).w;
}

void main() {
    vec3 middle = (center.xyz - view.origin.xyz) + centerRemainder();
    float least = kLeastRadius * pixelSizeAt(middle);
    vec3 position = middle + corner * (all(lessThan(extents, vec3(least))) ? vec3(least) : extents);

    // Polygon offset does not apply to lines, and a fixed depth bias fails on faces seen at a slant. A step towards
    // the eye on each axis clears every axis-aligned face through the corner, at any slant. It fades out as the eye
    // nears a face's plane, so that the line does not jump when the eye crosses it.
    float lift = view.bias.y * pixelSizeAt(position);
    vec3 toEye = view.eye.xyz - position * view.eye.w;
    position += lift * clamp(toEye / max(abs(lift), 1e-18), -1.0, 1.0) + view.bias.w * toEye;

    vec4 clip = view.viewProjection * vec4(position, 1.0);
    gl_Position = vec4(clip.xy, clip.z + view.bias.z * abs(clip.z), clip.w);
    shade = color;
}
