#pragma once

#include "broadphase/pairs/slot_pair.hpp"

#include <span>

namespace boxwood::detail {

/// Sorts by `a`, then `b`, in linear time. All slots are below `slotCount`, and `scratch` is as long as `pairs`.
void sortPairs(std::span<SlotPair> pairs, std::span<SlotPair> scratch, std::size_t slotCount);

}  // namespace boxwood::detail
