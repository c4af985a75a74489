#pragma once

#include <boxwood/render/box_instance.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace boxwood {

/// What a vertex shader reads, in terms that each back end translates.
struct VertexLayout {
    struct Buffer {
        std::uint32_t stride;
        bool perInstance;
    };
    /// Its place in `attributes` is its location in the shader.
    struct Attribute {
        std::uint32_t buffer, offset, floats;
    };

    std::span<const Buffer> buffers;
    std::span<const Attribute> attributes;
};

inline constexpr std::array<VertexLayout::Buffer, 2> kBoxBuffers = {{
    {sizeof(Vec3), false},
    {sizeof(BoxInstance), true},
}};

inline constexpr std::array<VertexLayout::Attribute, 4> kBoxAttributes = {{
    {0, 0, 3},
    {1, offsetof(BoxInstance, center), 4},
    {1, offsetof(BoxInstance, extents), 3},
    {1, offsetof(BoxInstance, color), 4},
}};

/// Of shaders/box.vert: the corners in buffer 0, and the instances in buffer 1.
inline constexpr VertexLayout kBoxLayout{kBoxBuffers, kBoxAttributes};

}  // namespace boxwood
