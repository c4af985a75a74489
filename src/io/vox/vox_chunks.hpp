// The chunks of a `.vox` file, as they are stored. `vox.cpp` walks their graph.
#pragma once

#include <boxwood/io/vox.hpp>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace boxwood::io {

/// Takes a point p to `translation + p.x * columns[0] + p.y * columns[1] + p.z * columns[2]`.
struct VoxTransform {
    std::array<Cell, 3> columns{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Cell translation;
};

/// A transform, a group or a shape, at its first frame.
struct VoxNode {
    std::string name;
    bool isHidden = false;
    std::int32_t layer = -1;
    VoxTransform transform;
    std::vector<std::int32_t> children;
    std::optional<std::int32_t> model;
};

struct VoxModel {
    Cell size;
    /// All within `size`.
    std::vector<Voxel> voxels;
};

struct VoxChunks {
    std::vector<VoxModel> models;
    /// Whether the models are the frames of an animation, in the form that came before the graph.
    bool isPack = false;
    std::map<std::int32_t, VoxNode> nodes;
    std::set<std::int32_t> hiddenLayers;
    std::array<Vec3, 256> palette;
};

/// No count in the file is trusted further than the bytes that follow it. Throws a `Fault`.
VoxChunks readVoxChunks(std::string_view bytes);

}  // namespace boxwood::io
