// Walks of a tree. Each tests the eight lanes of a node at once.

namespace boxwood::detail::HWY_NAMESPACE {

/// Seven entries wait at each level. A tree is built at most 12 deep, and edits deepen it by one only after four
/// times as many as the last deepening took.
constexpr std::size_t kWalkStack = 7 * 48;

inline TreeEntry summarize(const TreeNode& node) {
    TreeEntry entry;
    for (int k = 0; k < 3; ++k) {
        const float *low = node.bounds[k], *high = node.bounds[3 + k];
        entry.box.minimum[k] =
            hn::GetLane(hn::MinOfLanes(kQuad, hn::Min(hn::Load(kQuad, low), hn::Load(kQuad, low + 4))));
        entry.box.maximum[k] =
            hn::GetLane(hn::MaxOfLanes(kQuad, hn::Max(hn::Load(kQuad, high), hn::Load(kQuad, high + 4))));
    }
    for (const std::uint32_t layers : node.layers) entry.layers |= layers;
    return entry;
}

/// The lanes that are on one of `layers`, and for which `isMissed(node, firstLane)` does not set its mask.
template <class IsMissed>
HWY_INLINE unsigned lanesHit(const TreeNode& node, std::uint32_t layers, IsMissed isMissed) {
    unsigned missed = 0;
    for (unsigned i = 0; i < TreeNode::kLanes; i += kWideLanes) {
        const auto shared = hn::And(hn::Load(kWideInts, node.layers + i), hn::Set(kWideInts, layers));
        const auto isElsewhere = hn::RebindMask(kWide, hn::Eq(shared, hn::Zero(kWideInts)));
        missed |= bitsOf(kWide, hn::Or(isElsewhere, isMissed(node, i))) << i;
    }
    return missed ^ 0xFF;
}

HWY_INLINE void prefetch(const TreeNode& node) {
    for (std::size_t line = 0; line < sizeof node; line += 64)
        hwy::Prefetch(reinterpret_cast<const char*>(&node) + line);
}

template <class IsMissed, class Visit>
HWY_INLINE bool walk(TreeView tree, IsMissed isMissed, Visit visit) {
    std::uint32_t stack[kWalkStack];
    std::size_t waiting = 0;
    stack[waiting++] = 0;
    while (waiting != 0) {
        const TreeNode& node = tree.nodes[stack[--waiting]];
        for (unsigned lanes = lanesHit(node, tree.layers, isMissed); lanes != 0; lanes &= lanes - 1) {
            const unsigned lane = lowestBit(lanes);
            const std::uint32_t child = node.children[lane];
            if (TreeEntry::isNode(child)) {
                prefetch(tree.nodes[child]);
                stack[waiting++] = child;
            } else if (!visit(node.get(lane))) {
                return false;
            }
        }
    }
    return true;
}

/// `measure(node, firstLane)` gives a lower bound of each lane's distance, which is never negative, and `limitNow()`
/// the greatest that is still of interest. Of each node's children, the nearest is entered first.
template <class Measure, class Limit>
HWY_INLINE bool walkInOrder(TreeView tree, Measure measure, Limit limitNow, LeafVisitor visit) {
    struct Waiting {
        float distance;
        /// A node, or `kIsLeaf` and the place of a leaf.
        std::uint32_t target;
    } stack[kWalkStack];
    std::size_t waiting = 0;
    float limit = limitNow();

    for (std::uint32_t target = 0;;) {
        if (TreeEntry::isNode(target)) {
            const TreeNode& node = tree.nodes[target];
            alignas(32) float distances[TreeNode::kLanes];
            unsigned lanes = lanesHit(node, tree.layers, [&](const TreeNode&, unsigned i) HWY_ATTR {
                const auto [distance, most] = measure(node, i);
                hn::Store(distance, kWide, distances + i);
                return hn::Gt(distance, hn::Min(most, hn::Set(kWide, limit)));
            });
            for (const std::size_t bottom = waiting; lanes != 0; lanes &= lanes - 1) {
                const unsigned lane = lowestBit(lanes);
                const std::uint32_t child = node.children[lane];
                const bool isNode = TreeEntry::isNode(child);
                prefetch(tree.nodes[isNode ? child : target]);
                std::size_t place = waiting++;
                for (; place > bottom && stack[place - 1].distance < distances[lane]; --place)
                    stack[place] = stack[place - 1];
                stack[place] = {distances[lane],
                                isNode ? child : TreeEntry::kIsLeaf | (target * TreeNode::kLanes + lane)};
            }
        } else {
            const std::uint32_t place = target - TreeEntry::kIsLeaf;
            if (!visit(tree.nodes[place / TreeNode::kLanes].get(place % TreeNode::kLanes))) return false;
            limit = limitNow();
        }
        do {
            if (waiting == 0) return true;
        } while (stack[--waiting].distance > limit);
        target = stack[waiting].target;
    }
}

inline bool walkBox(TreeView tree, const AABB& box, LeafVisitor visit) {
    const auto isApart = [&](const TreeNode& node, unsigned i) HWY_ATTR {
        const auto on = [&](int k) HWY_ATTR {
            return hn::Or(hn::Gt(hn::Load(kWide, node.bounds[k] + i), hn::Set(kWide, box.maximum[k])),
                          hn::Lt(hn::Load(kWide, node.bounds[3 + k] + i), hn::Set(kWide, box.minimum[k])));
        };
        return hn::Or(hn::Or(on(0), on(1)), on(2));
    };
    return walk(tree, isApart, visit);
}

inline bool walkFrustum(TreeView tree, const Frustum& frustum, LeafVisitor visit) {
    const FloatFaces faces(frustum);
    const auto isOutside = [&](const TreeNode& node, unsigned i) HWY_ATTR {
        Wide least = hn::Zero(kWide);
        for (unsigned face = 0; face < FloatFaces::kFaces; ++face) {
            Wide farthest = hn::Set(kWide, faces.offset[face] + faces.margin[3][face]);
            for (int k = 0; k < 3; ++k) {
                const Wide low = hn::Load(kWide, node.bounds[k] + i), high = hn::Load(kWide, node.bounds[3 + k] + i);
                farthest =
                    hn::MulAdd(hn::Set(kWide, faces.normal[k][face]), faces.normal[k][face] < 0 ? low : high, farthest);
                farthest = hn::MulAdd(hn::Set(kWide, faces.margin[k][face]), hn::Max(hn::Neg(low), high), farthest);
            }
            least = hn::Min(least, farthest);
        }
        return hn::Lt(least, hn::Zero(kWide));
    };
    return walk(tree, isOutside,
                [&](const TreeEntry& leaf) HWY_ATTR { return !faces.intersects(leaf.box) || visit(leaf); });
}

struct Measured {
    Wide distance, most;
};

inline bool walkSweep(TreeView tree, const Sweep& sweep, const float& fraction, LeafVisitor visit) {
    // Slab times with a reciprocal. Entries are made a little early and exits a little late, by more than the three
    // roundings in each, so that nothing is missed that the exact test would hit.
    constexpr float kRounding = 0x1p-21f, kTiny = 1e-30f;
    struct Slab {
        int nearSide, farSide;
        float nearFrom, farFrom, nearScale, farScale, farBias;
    } slabs[3];
    for (int k = 0; k < 3; ++k) {
        const float by = sweep.by[k], low = sweep.box.minimum[k], high = sweep.box.maximum[k];
        const bool isBackwards = std::signbit(by), isStill = std::abs(by) < kTiny;
        const float inverse = 1 / (isStill ? std::copysign(kTiny, by) : by);
        const int side = isBackwards ? 3 : 0;
        slabs[k] = {k + side,
                    k + 3 - side,
                    isBackwards ? low : high,
                    isBackwards ? high : low,
                    inverse * (1 - kRounding),
                    inverse * (1 + kRounding),
                    isStill ? 2 : kTiny};
    }
    const auto measure = [&](const TreeNode& node, unsigned i) HWY_ATTR {
        const auto enter = [&](const Slab& slab) HWY_ATTR {
            const Wide gap = hn::Sub(hn::Load(kWide, node.bounds[slab.nearSide] + i), hn::Set(kWide, slab.nearFrom));
            return hn::Mul(gap, hn::Set(kWide, slab.nearScale));
        };
        const auto leave = [&](const Slab& slab) HWY_ATTR {
            const Wide gap = hn::Sub(hn::Load(kWide, node.bounds[slab.farSide] + i), hn::Set(kWide, slab.farFrom));
            return hn::MulAdd(gap, hn::Set(kWide, slab.farScale), hn::Set(kWide, slab.farBias));
        };
        return Measured{hn::Max(hn::Max(enter(slabs[0]), enter(slabs[1])), hn::Max(enter(slabs[2]), hn::Zero(kWide))),
                        hn::Min(hn::Min(leave(slabs[0]), leave(slabs[1])), leave(slabs[2]))};
    };
    return walkInOrder(
        tree, measure, [&] { return fraction + kTiny; }, visit);
}

inline bool walkNear(TreeView tree, Vec3 point, const float& distance, LeafVisitor visit) {
    const auto measure = [&](const TreeNode& node, unsigned i) HWY_ATTR {
        Wide squared = hn::Zero(kWide);
        for (int k = 0; k < 3; ++k) {
            const Wide at = hn::Set(kWide, point[k]);
            const Wide below = hn::Sub(hn::Load(kWide, node.bounds[k] + i), at);
            const Wide above = hn::Sub(at, hn::Load(kWide, node.bounds[3 + k] + i));
            const Wide gap = hn::Max(hn::Max(below, above), hn::Zero(kWide));
            squared = hn::Add(squared, hn::Mul(gap, gap));
        }
        return Measured{squared, squared};
    };
    // Squares are compared, with room for their rounding and underflow. If they overflow, so does the limit.
    return walkInOrder(
        tree, measure, [&] { return distance * distance * (1 + 0x1p-19f) + 1e-30f; }, visit);
}

}  // namespace boxwood::detail::HWY_NAMESPACE
