#pragma once

#include <boxwood/geometry/vec.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace boxwood::io {

/// How a value gets from one key to the next.
enum class Interpolation {
    /// At a steady rate. A rotation takes the shorter arc.
    Linear,
    /// It holds until the next key.
    Step,
    /// Along a cubic Hermite curve.
    Cubic,
};

/// Values in order of time. Outside the keys, the nearest one holds.
template <class Value>
struct Keys {
    /// In seconds.
    std::vector<double> times;
    std::vector<Value> values;
    Interpolation interpolation = Interpolation::Linear;
    /// For `Cubic` alone: the change in a second just before each key, and just after it.
    std::vector<Value> inTangents{}, outTangents{};
};

/// Replaces one node's transform by translation * rotation * scale. Each has at least one key.
struct NodeTrack {
    std::size_t node = 0;
    Keys<Vec3> translation;
    /// Unit quaternions (x, y, z, w).
    Keys<Vec4> rotation;
    Keys<Vec3> scale;
};

/// Sets the weight of one morph target in the meshes of one node. It has at least one key.
struct MorphTrack {
    std::size_t node = 0, target = 0;
    Keys<float> weight;
};

/// One animation of a model, such as a walk.
struct Clip {
    std::string name;
    /// In seconds.
    double duration = 0;
    std::vector<NodeTrack> nodeTracks;
    std::vector<MorphTrack> morphTracks;
    /// Why it cannot be played, or empty if it can. A faulty clip has no tracks, and leaves the rest of its model
    /// usable.
    std::string fault;
};

}  // namespace boxwood::io
