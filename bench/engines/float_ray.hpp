#pragma once

#include "scenes.hpp"

namespace bench {

/// The fraction that stands for no hit.
inline constexpr float kMiss = 2;

/// The usual slab test, for the peers that leave the test of a single box to their caller.
struct FloatRay {
    explicit FloatRay(const scenes::Segment& segment) : from(segment.from) {
        for (std::size_t k = 0; k < 3; ++k) inverse[k] = segment.by[k] == 0 ? 1e18f : 1 / segment.by[k];
    }

    /// The fraction at which the segment enters the box (0 from inside), or `kMiss`.
    template <class Corner>
    float entry(const Corner& lo, const Corner& hi) const {
        float enter = 0, leave = 1;
        for (std::size_t k = 0; k < 3; ++k) {
            const float a = (lo[k] - from[k]) * inverse[k], b = (hi[k] - from[k]) * inverse[k];
            enter = std::max(enter, std::min(a, b));
            leave = std::min(leave, std::max(a, b));
        }
        return enter <= leave ? enter : kMiss;
    }

    scenes::Vec from, inverse{};
};

}  // namespace bench
