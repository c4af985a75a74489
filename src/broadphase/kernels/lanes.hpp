// The vector types of the kernels, and boxes held in them.

namespace boxwood::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// One point: x, y, z and a lane that holds anything.
constexpr hn::Full128<float> kQuad;
constexpr hn::Full128<std::int32_t> kQuadInts;
using Quad = hn::Vec128<float>;

/// As much of eight lanes as fits in one vector.
constexpr hn::CappedTag<float, 8> kWide;
constexpr hn::CappedTag<std::uint32_t, 8> kWideInts;
constexpr unsigned kWideLanes = hn::MaxLanes(kWide);
using Wide = hn::Vec<decltype(kWide)>;

/// One bit for each lane.
template <class Tag, class Mask>
HWY_INLINE unsigned bitsOf(Tag tag, Mask mask) {
    std::uint8_t bytes[8];
    hn::StoreMaskBits(tag, mask, bytes);
    return bytes[0];
}

HWY_INLINE unsigned lowestBit(std::uint64_t bits) {
    return unsigned(hwy::Num0BitsBelowLS1Bit_Nonzero64(bits));
}

/// Bits 0 to 2: the axes on which the mask is set.
HWY_INLINE unsigned axesOf(hn::Mask128<float> mask) {
    return bitsOf(kQuad, mask) & 7;
}

/// Lane by lane, since one wide load of floats that were just stored singly would wait for them to reach the cache.
HWY_INLINE Quad toQuad(Vec3 v) {
    return hn::InsertLane(hn::InsertLane(hn::InsertLane(hn::Zero(kQuad), 0, v.x), 1, v.y), 2, v.z);
}

HWY_INLINE Vec3 toVec3(Quad v) {
    float lanes[4];
    hn::StoreU(v, kQuad, lanes);
    return Vec3::from(lanes);
}

HWY_INLINE Quad loadQuad(const void* from) {
    float lanes[4];
    std::memcpy(lanes, from, sizeof lanes);
    return hn::LoadU(kQuad, lanes);
}

/// Zeroes the fourth lane. Arithmetic on what a proxy keeps there could be slow, as it may look like a denormal.
HWY_INLINE Quad xyzOf(Quad v) {
    return hn::IfThenElseZero(hn::FirstN(kQuad, 3), v);
}

struct QuadBox {
    Quad minimum, maximum;

    static HWY_INLINE QuadBox load(const Proxy& proxy) { return {loadQuad(&proxy.minimum), loadQuad(&proxy.maximum)}; }

    /// Reads nothing outside the box.
    static HWY_INLINE QuadBox load(const AABB& box) {
        return {loadQuad(&box), hn::ShiftRightLanes<1>(kQuad, loadQuad(&box.minimum.z))};
    }

    HWY_INLINE void store(AABB& box) const {
        float low[4], high[4];
        hn::StoreU(minimum, kQuad, low);
        hn::StoreU(hn::CombineShiftRightLanes<3>(kQuad, maximum, hn::ShiftLeftLanes<1>(kQuad, minimum)), kQuad, high);
        std::memcpy(static_cast<void*>(&box), low, sizeof low);
        std::memcpy(reinterpret_cast<std::byte*>(&box) + 2 * sizeof(float), high, sizeof high);
    }

    HWY_INLINE bool intersects(const QuadBox& other) const {
        return axesOf(hn::Or(hn::Gt(minimum, other.maximum), hn::Gt(other.minimum, maximum))) == 0;
    }

    HWY_INLINE bool contains(const QuadBox& other) const {
        return axesOf(hn::Or(hn::Gt(minimum, other.minimum), hn::Gt(other.maximum, maximum))) == 0;
    }

    HWY_INLINE bool equals(const QuadBox& other) const {
        return axesOf(hn::And(hn::Eq(minimum, other.minimum), hn::Eq(maximum, other.maximum))) == 7;
    }
};

/// Maps coordinates to whole steps from 0 to `last`. Intervals that intersect still do afterwards.
struct Quantizer {
    Quad origin, scale, last;

    HWY_INLINE hn::Vec128<std::int32_t> operator()(Quad point) const {
        const Quad steps = hn::Mul(hn::Sub(point, origin), scale);
        return hn::ConvertTo(kQuadInts, hn::Min(hn::Max(steps, hn::Zero(kQuad)), last));
    }
};

}  // namespace boxwood::detail::HWY_NAMESPACE
