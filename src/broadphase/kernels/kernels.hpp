// The inner loops. Each is written once with Highway and compiled for every instruction set, and for none.
#pragma once

#include "broadphase/pairs/grid.hpp"
#include "broadphase/pairs/padding.hpp"
#include "broadphase/pairs/slot_pair.hpp"
#include "broadphase/tree/tree_node.hpp"

#include <boxwood/geometry/cast.hpp>
#include <boxwood/geometry/frustum.hpp>
#include <boxwood/geometry/sphere.hpp>

#include <span>
#include <vector>

namespace boxwood::detail {

/// How many seekers one set of bit tables holds.
inline constexpr std::size_t kTableSize = 256;

/// Asked now and then during the matching of a tile, with how many boxes have been looked up and how many of the
/// tables' answers were wrong. Returns whether to go on.
using MatchProgress = FunctionRef<bool(std::size_t probes, std::size_t falseAlarms)>;

struct Kernels {
    const char* name;

    // Plain arrays (array_kernels.hpp)

    AABB (*boundVertices)(const std::byte* positions, std::size_t count, std::size_t stride);
    /// Whether no box is empty, NaN, or beyond `limit`.
    bool (*areValid)(std::span<const AABB> boxes, float limit);
    void (*cull)(const Frustum& frustum, std::span<const AABB> boxes, std::vector<std::uint32_t>& visible);

    // The passes of an update (frame_kernels.hpp)

    /// Appends the boxes that have left their padding.
    void (*findEscaped)(const Proxies& proxies, std::span<const Slot> awake, Buffer<Slot>& escaped);
    /// Pads the boxes anew and marks them as searching.
    void (*pad)(Proxies& proxies, std::span<const Slot> slots, const Padding& padding);
    /// Tests each candidate, and drops those that will be found again or have come to rest.
    void (*retest)(const Proxies& proxies, CandidateList& list);
    /// Makes candidates of the pairs whose layers meet.
    void (*admit)(const Proxies& proxies, std::span<const SlotPair> found, CandidateList& list);
    /// Ends the frame for these boxes, and appends those that have run out of patience.
    void (*commit)(Proxies& proxies, std::span<const Slot> awake, Buffer<Slot>& drowsy);

    // The pair finder (grid_kernels.hpp, tile_kernels.hpp)

    /// Appends an entry for each tile of each box, in bin `2 * tile + side`. Returns false if they pass `limit`.
    bool (*enterInTiles)(const Grid& grid, const AABB* boxes, std::span<const Tag> tags, std::uint32_t side,
                         std::size_t limit, TileEntries& entries);
    /// Appends the pairs of a tile. Returns false if `proceed` stopped it.
    bool (*matchTile)(const AABB* boxes, const Search& search, Buffer<SlotPair>& found, MatchProgress proceed);

    // Trees (node_kernels.hpp, walk_kernels.hpp). A walk returns false if its visitor stopped it.

    /// The box and layers of a whole node.
    TreeEntry (*summarize)(const TreeNode& node);
    /// Of the lanes that hold nodes, the one that is the best place for `box`. `TreeNode::kLanes` if there is none.
    unsigned (*chooseLane)(const TreeNode& node, const AABB& box);
    /// Visits exactly the leaves that intersect the region.
    bool (*walkBox)(const Forest& forest, const AABB& box, LeafVisitor visit);
    bool (*walkSphere)(const Forest& forest, const Sphere& sphere, LeafVisitor visit);
    bool (*walkFrustum)(const Forest& forest, const Frustum& frustum, LeafVisitor visit);
    /// Visits every leaf that the sweep touches by `fraction`, and perhaps some that it just misses, nearer ones
    /// first as far as it can. The visitor may lower `fraction`.
    bool (*walkSweep)(const Forest& forest, const Sweep& sweep, const float& fraction, LeafVisitor visit);
    /// Likewise for the leaves within `distance` of `point`.
    bool (*walkNear)(const Forest& forest, Vec3 point, const float& distance, LeafVisitor visit);
};

/// The fastest that this processor can run.
const Kernels& bestKernels();

}  // namespace boxwood::detail
