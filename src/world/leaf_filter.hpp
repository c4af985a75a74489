#pragma once

#include "world/world_state.hpp"

namespace boxwood::detail {

/// The part of a `Filter` that the trees do not apply themselves.
class LeafFilter {
public:
    LeafFilter(const WorldState& state, const Filter& filter)
        : m_ignored(state.colliders.contains(filter.ignore) ? ColliderTable::slotOf(filter.ignore) : ~Slot{0}),
          m_includeTriggers(filter.includeTriggers) {}

    bool passes(Leaf leaf) const { return leaf.slot() != m_ignored && (m_includeTriggers || !leaf.isTrigger()); }

private:
    Slot m_ignored;
    bool m_includeTriggers;
};

}  // namespace boxwood::detail
