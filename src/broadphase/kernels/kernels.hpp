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

/// What one thread finds among its share of the awake boxes.
struct alignas(64) Survey {
    /// Those that are marked as searching, and those that have been still long enough to rest.
    Buffer<Slot> escaped, drowsy;
    /// Those that do not search and are not in the tiles of the epoch.
    Buffer<Slot> strays;
    /// How many have not moved since the last update.
    std::size_t still = 0;
};

/// What is known of a whole update, and so need not be looked up for each pair.
struct Shortcuts {
    /// Every awake box searches, so every candidate is dropped.
    bool allSearch = false;
    /// Moreover none has any padding, so a search finds just the pairs that touch. No box is then looked at: all old
    /// pairs are said to end and all found ones to begin, and those that do both cancel out once they are sorted.
    bool unpadded = false;
    /// Some candidates may have to be told apart by their boxes' flags.
    bool flagsMatter = true;
    bool allLayersMeet = false;
};

struct Kernels {
    const char* name;

    // Plain arrays (array_kernels.hpp)

    AABB (*boundVertices)(const std::byte* positions, std::size_t count, std::size_t stride);
    /// Whether no box is empty, NaN, or beyond `limit`.
    bool (*areValid)(std::span<const AABB> boxes, float limit);
    void (*cull)(const Frustum& frustum, std::span<const AABB> boxes, std::vector<std::uint32_t>& visible);

    // The boxes (box_kernels.hpp)

    /// Changes boxes that are awake or stay as they are, and marks those that leave their padding as searching.
    void (*move)(Proxies& proxies, std::span<const Move> moves, const AABB* boxes);
    /// Starts an update for these boxes.
    void (*survey)(Proxies& proxies, std::span<const Slot> awake, Survey& found);
    /// Pads the boxes anew and marks them as searching, and perhaps as tiled. Returns whether any is static.
    bool (*pad)(Proxies& proxies, std::span<const Slot> slots, const Padding& padding, bool forTiles);

    // The candidates (candidate_kernels.hpp)

    /// Tests each candidate, and drops those that will be found again or have come to rest.
    void (*retest)(const Proxies& proxies, const Shortcuts& shortcuts, CandidateList& list);
    /// Makes candidates of the pairs whose layers meet.
    void (*admit)(const Proxies& proxies, const Shortcuts& shortcuts, std::span<const SlotPair> found,
                  CandidateList& list);

    // Searches (grid_kernels.hpp, tile_kernels.hpp, tree_match_kernel.hpp)

    /// Appends an entry for each tile of each box, in bin `2 * tile + side`. Returns false if they pass `limit`.
    bool (*enterInTiles)(const Grid& grid, const AABB* boxes, std::span<const Tag> tags, std::uint32_t side,
                         std::size_t limit, TileEntries& entries);
    /// Appends the pairs of one seeker with those boxes of a tile that are still as they were entered.
    void (*scanTile)(const Proxies& proxies, Tag seeker, std::span<const Tag> tile, Buffer<SlotPair>& found);
    /// Appends the pairs of a tile. Returns false if `proceed` stopped it.
    bool (*matchTile)(SearchTables tables, const Search& search, Buffer<SlotPair>& found, MatchProgress proceed);
    /// Makes the `waiting` visits of padded boxes to a tree, and appends their pairs with its leaves. It returns when
    /// none is left, or when `found` has some thousands.
    void (*matchTree)(const Proxies& proxies, const TreeNode* tree, Buffer<TreeVisit>& waiting,
                      Buffer<SlotPair>& found);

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
