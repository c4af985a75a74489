// Written by derive_shaders.cmake from GLSL with the digest 7d9d05fd4137ecbe9d6cdf6b50ec175e9e9bf3ac. Do not edit.
// Compile it with -fno-fast-math.

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Constants
{
    float4x4 toClip;
};

struct boxwoodSolidVertex_out
{
    float4 shade [[user(locn0)]];
    float4 gl_Position [[position]];
};

struct boxwoodSolidVertex_in
{
    float3 position [[attribute(0)]];
    float3 color [[attribute(1)]];
};

vertex boxwoodSolidVertex_out boxwoodSolidVertex(boxwoodSolidVertex_in in [[stage_in]], constant Constants& _19 [[buffer(0)]])
{
    boxwoodSolidVertex_out out = {};
    out.gl_Position = _19.toClip * float4(in.position, 1.0);
    out.shade = float4(in.color, 1.0);
    return out;
}

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct boxwoodSolidFragment_out
{
    float4 pixel [[color(0)]];
};

struct boxwoodSolidFragment_in
{
    float4 shade [[user(locn0)]];
};

fragment boxwoodSolidFragment_out boxwoodSolidFragment(boxwoodSolidFragment_in in [[stage_in]])
{
    boxwoodSolidFragment_out out = {};
    out.pixel = in.shade;
    return out;
}
