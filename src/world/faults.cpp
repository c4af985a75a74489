#include "world/faults.hpp"

#include <boxwood/world/world.hpp>

#include <array>
#include <cstdio>

namespace boxwood::detail {

Fault faultOfBox(const AABB& box, float limit) {
    if (isWithin(box.minimum, limit) && isWithin(box.maximum, limit) && !box.isEmpty()) return nullptr;
    if (box.hasNaN()) return "the box has a NaN";
    if (box == AABB{}) return "the box is empty";
    if (box.isEmpty()) return "the box is inverted: its minimum is past its maximum";
    if (!box.isValid()) return "the box is infinite";
    return limit == kMaxCoordinate ? "the box reaches beyond 1e18" : "the box reaches beyond 1e30";
}

Fault faultOfTransform(const Mat4& transform) {
    if (!isFinite(transform)) return "the transform has a NaN or an infinity";
    if (!transform.isAffine())
        return "the transform is projective: its last row must be (0, 0, 0, 1). Is it transposed?";
    return nullptr;
}

void FaultReporter::report(const char* call, Fault fault, std::size_t entry, const char* scope) const {
    std::array<char, 200> line;
    if (entry == kNoEntry) {
        std::snprintf(line.data(), line.size(), "%s%s: %s", scope, call, fault);
    } else {
        std::snprintf(line.data(), line.size(), "%s%s: entry %zu: %s", scope, call, entry, fault);
    }
    if (m_onError) {
        m_onError(line.data());
    } else {
        std::fprintf(stderr, "boxwood: %s\n", line.data());
    }
}

}  // namespace boxwood::detail
