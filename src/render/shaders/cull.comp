#version 450
// Frustum::intersects in floats: copies the boxes that reach every plane, and counts them into a draw command.

layout(local_size_x = 64) in;

struct Instance {
    vec4 center;
    vec4 extents;
    vec4 color;
};

struct Plane {
    vec4 equation;
    vec4 doubt;  // how far each part of the equation may be off
};

layout(binding = 0) readonly buffer Boxes { Instance boxes[]; };
layout(binding = 1) writeonly buffer Visible { Instance visible[]; };
layout(binding = 2) buffer Command { uint indexCount, instanceCount; };
layout(binding = 3) readonly buffer Planes { Plane planes[]; };

layout(push_constant) uniform Constants {
    vec3 origin;
    uint planeCount;
};

void main() {
    if (gl_GlobalInvocationID.x >= boxes.length()) return;
    Instance box = boxes[gl_GlobalInvocationID.x];

    precise vec3 center = box.center.xyz - origin;
    // Growing the box covers the half step that rounding may have taken from its centre.
    vec3 extents = box.extents.xyz + (box.center.w == 0.0 ? vec3(0.0) : abs(box.center.xyz) / 16777216.0);

    for (uint i = 0; i < planeCount; ++i) {
        Plane plane = planes[i];
        float farthest = dot(plane.equation, vec4(center, 1.0)) + dot(abs(plane.equation.xyz), extents);
        if (farthest + dot(plane.doubt, vec4(abs(center) + extents, 1.0)) < 0.0) return;
    }
    visible[atomicAdd(instanceCount, 1)] = box;
}
