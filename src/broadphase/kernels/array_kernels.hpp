// Kernels on the game's own arrays of vertices and boxes.

namespace boxwood::detail::HWY_NAMESPACE {

inline AABB boundVertices(const std::byte* positions, std::size_t count, std::size_t stride) {
    if (count == 0) return {};
    const auto exactly = [&](std::size_t i) HWY_ATTR {
        float lanes[4] = {};
        std::memcpy(lanes, positions + i * stride, sizeof(Vec3));
        return hn::LoadU(kQuad, lanes);
    };
    const Quad last = exactly(count - 1);
    Quad lowest = last, highest = last;
    auto isNumber = hn::Eq(last, last);
    const auto take = [&](Quad a, Quad b) HWY_ATTR {
        lowest = hn::Min(lowest, hn::Min(a, b));
        highest = hn::Max(highest, hn::Max(a, b));
        isNumber = hn::And(isNumber, hn::And(hn::Eq(a, a), hn::Eq(b, b)));
    };

    // A load of four floats takes four bytes after the position, which are there for all but the last.
    std::size_t i = 0;
    if (stride >= sizeof(float))
        for (; i + 2 < count; i += 2) take(loadQuad(positions + i * stride), loadQuad(positions + (i + 1) * stride));
    for (; i + 1 < count; ++i) take(exactly(i), last);

    constexpr float kNaN = std::numeric_limits<float>::quiet_NaN();
    if (axesOf(isNumber) != 7) return {{kNaN, kNaN, kNaN}, {kNaN, kNaN, kNaN}};
    // Processors disagree on the lesser of 0 and -0. Adding 0 makes it 0 on all.
    return {toVec3(lowest) + Vec3{}, toVec3(highest) + Vec3{}};
}

inline bool areValid(std::span<const AABB> boxes, float limit) {
    const Quad highest = hn::Set(kQuad, limit), lowest = hn::Neg(highest);
    auto isValid = hn::FirstN(kQuad, 4);
    for (const AABB& each : boxes) {
        const QuadBox box = QuadBox::loadExactly(each);
        const auto isInRange = hn::And(hn::Le(lowest, box.minimum), hn::Le(box.maximum, highest));
        isValid = hn::And(isValid, hn::And(isInRange, hn::Le(box.minimum, box.maximum)));
    }
    return axesOf(isValid) == 7;
}

/// A frustum's faces in floats, one to a lane, with margins wide enough for the rounding. They settle nearly every
/// box, and leave those on the border to `Frustum::intersects`.
struct FloatFaces {
    static constexpr unsigned kFaces = 6;

    explicit FloatFaces(const Frustum& exact) : frustum(exact) {
        constexpr double kRounding = 0x1p-21, kUnderflow = 1e-30;
        for (unsigned i = 0; i < 8; ++i) {
            const Frustum::Plane& face = frustum.faces()[i % kFaces];
            // Scaled so that no sum below can overflow.
            double scale = std::max(std::abs(face.offset), 1e-100);
            for (std::size_t k = 0; k < 3; ++k) scale = std::max(scale, std::abs(face.normal[k]) + face.doubt[k]);
            scale *= 4;
            for (std::size_t k = 0; k < 3; ++k) {
                normal[k][i] = float(face.normal[k] / scale);
                margin[k][i] = float((2 * face.doubt[k] + kRounding * std::abs(face.normal[k])) / scale + kUnderflow);
            }
            offset[i] = float(face.offset / scale);
            margin[3][i] = float(kRounding * std::abs(face.offset) / scale + kUnderflow);
        }
    }

    HWY_INLINE bool intersects(const AABB& box) const {
        unsigned outside = 0, centerInside = 0;
        for (unsigned i = 0; i < 8; i += kWideLanes) {
            Wide farthest = hn::Load(kWide, offset + i), center = farthest, doubt = hn::Load(kWide, margin[3] + i);
            for (int k = 0; k < 3; ++k) {
                const Wide low = hn::Set(kWide, box.minimum[k]), high = hn::Set(kWide, box.maximum[k]);
                const Wide slope = hn::Load(kWide, normal[k] + i), a = hn::Mul(slope, low), b = hn::Mul(slope, high);
                farthest = hn::Add(farthest, hn::Max(a, b));
                center = hn::MulAdd(hn::Add(a, b), hn::Set(kWide, 0.5f), center);
                doubt = hn::MulAdd(hn::Load(kWide, margin[k] + i), hn::Max(hn::Neg(low), high), doubt);
            }
            outside |= bitsOf(kWide, hn::Lt(farthest, hn::Neg(doubt)));
            centerInside |= bitsOf(kWide, hn::Gt(center, doubt)) << i;
        }
        return outside == 0 && (centerInside == 0xFF ? box.intersects(box) : frustum.intersects(box));
    }

    const Frustum& frustum;
    alignas(32) float normal[3][8], offset[8];
    /// For each part of the normal, then for the offset.
    alignas(32) float margin[4][8];
};

inline void cull(const Frustum& frustum, std::span<const AABB> boxes, std::vector<std::uint32_t>& visible) {
    const FloatFaces faces(frustum);
    for (std::size_t i = 0; i < boxes.size(); ++i)
        if (faces.intersects(boxes[i])) visible.push_back(std::uint32_t(i));
}

}  // namespace boxwood::detail::HWY_NAMESPACE
