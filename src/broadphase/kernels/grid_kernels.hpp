// Entering boxes in the tiles of a grid.

namespace boxwood::detail::HWY_NAMESPACE {

/// The entries of a box that reaches one tile further on some axes, relative to its first entry.
struct Reach {
    alignas(32) std::uint32_t bins[8] = {}, continued[8] = {};
    std::size_t count = 0;
};

inline bool enterInTiles(const Grid& grid, const AABB* boxes, std::span<const Tag> tags, std::uint32_t side,
                         std::size_t limit, TileEntries& entries) {
    if (tags.empty()) return true;
    const Vec3 last{float(grid.tiles[0] - 1), float(grid.tiles[1] - 1), float(grid.tiles[2] - 1)};
    const Quantizer tileOf{toQuad(grid.origin), toQuad(grid.scale), toQuad(last)};
    const std::uint32_t stepY = 2 * grid.tiles[0], stepZ = stepY * grid.tiles[1];
    const auto binOf = [=](std::uint32_t x, std::uint32_t y, std::uint32_t z) { return 2 * x + stepY * y + stepZ * z; };

    // Nearly every box is in one or two tiles on each axis. Those are entered without a branch, eight entries at a
    // time, of which only the wanted ones are kept.
    std::array<Reach, 8> reaches;
    for (std::uint32_t axes = 0; axes < 8; ++axes) {
        Reach& reach = reaches[axes];
        for (std::uint32_t next = 0; next < 8; ++next) {
            if ((next & ~axes) != 0) continue;
            reach.bins[reach.count] = side + binOf(next & 1, next >> 1 & 1, next >> 2);
            reach.continued[reach.count++] = next << kContinuedShift;
        }
    }

    std::size_t size = entries.bins.size(), capacity = 0;
    std::uint32_t *outBins = nullptr, *outTags = nullptr;
    const auto makeRoom = [&](std::size_t wanted) {
        entries.bins.resize(size);
        entries.tags.resize(size);
        capacity = std::max(size + wanted, capacity + capacity / 8);
        entries.bins.reserve(capacity);
        entries.tags.reserve(capacity);
        outBins = entries.bins.data();
        outTags = entries.tags.data();
    };
    makeRoom(std::size_t(float(tags.size()) * grid.copies) + 8);

    for (const Tag tag : tags) {
        const QuadBox box = QuadBox::load(boxes[slotOf(tag)]);
        const auto low = tileOf(box.minimum), high = tileOf(box.maximum), further = hn::Sub(high, low);
        alignas(16) std::uint32_t first[4];
        hn::Store(low, kQuadInts, reinterpret_cast<std::int32_t*>(first));

        if (HWY_LIKELY(hn::AllFalse(kQuadInts, hn::Gt(further, hn::Set(kQuadInts, 1))))) {
            if (HWY_UNLIKELY(size + 8 > capacity)) makeRoom(8);
            const Reach& reach = reaches[bitsOf(kQuadInts, hn::Gt(high, low))];
            const auto bin = hn::Set(kWideInts, binOf(first[0], first[1], first[2])), copy = hn::Set(kWideInts, tag);
            for (unsigned i = 0; i < 8; i += kWideLanes) {
                hn::StoreU(hn::Add(bin, hn::Load(kWideInts, reach.bins + i)), kWideInts, outBins + size + i);
                hn::StoreU(hn::Or(copy, hn::Load(kWideInts, reach.continued + i)), kWideInts, outTags + size + i);
            }
            size += reach.count;
            continue;
        }

        alignas(16) std::uint32_t more[4];
        hn::Store(further, kQuadInts, reinterpret_cast<std::int32_t*>(more));
        const std::size_t count = std::size_t(more[0] + 1) * (more[1] + 1) * (more[2] + 1);
        if (size + count > limit) return false;
        if (size + count > capacity) makeRoom(count);
        for (std::uint32_t z = 0; z <= more[2]; ++z) {
            for (std::uint32_t y = 0; y <= more[1]; ++y) {
                for (std::uint32_t x = 0; x <= more[0]; ++x, ++size) {
                    outBins[size] = side + binOf(first[0] + x, first[1] + y, first[2] + z);
                    outTags[size] = tag | (Tag(x != 0) | Tag(y != 0) << 1 | Tag(z != 0) << 2) << kContinuedShift;
                }
            }
        }
    }
    entries.bins.resize(size);
    entries.tags.resize(size);
    return true;
}

}  // namespace boxwood::detail::HWY_NAMESPACE
