#pragma once

#include "broadphase/pairs/pair_finder.hpp"
#include "broadphase/pairs/resting_pairs.hpp"
#include "broadphase/tree/box_tree.hpp"

#include <vector>

namespace boxwood::detail {

/// The trees of the boxes that are not awake.
struct RestingTrees {
    BoxTree statics, sleepers;

    BoxTree& of(const Proxies& proxies, Slot slot) { return proxies.has(slot, kStatic) ? statics : sleepers; }
};

/// The pairs, kept from frame to frame.
///
/// Invariant: if two boxes may pair, their padded boxes intersect and one is awake, they are a candidate. So as long
/// as a box stays in its padding, testing its candidates is all that it needs. One that leaves drops its candidates
/// and searches for new ones. A pair that touches is always either a candidate or, if both rest, in `RestingPairs`.
class PairCache {
public:
    PairCache(const Kernels& kernels, const Workers& workers);

    /// Makes candidates again of the resting pairs of a box that wakes.
    void wake(Slot slot);

    /// Starts an update: tests the candidates, and drops those of the boxes that are marked as searching.
    void retest(const Proxies& proxies);

    /// Finds the candidates of the searching boxes, which are among `awake`.
    void search(const Proxies& proxies, std::span<const Slot> awake, const RestingTrees& resting);

    /// Ends an update: sorts what `retest` and `search` found out. `mayCancel` says that a pair may have been
    /// reported both as ended and as begun, which is then no event.
    void sortEvents(std::size_t slotCount, bool mayCancel);

    std::span<const SlotPair> events() const { return m_events.view(); }
    std::size_t candidateCount() const;
    std::size_t touchingCandidateCount() const;

    /// Appends the pairs that touched at the last update, in no order.
    void appendTouching(Buffer<SlotPair>& pairs) const;

private:
    void searchTree(const Proxies& proxies, std::span<const Slot> seekers, const BoxTree& tree, Buffer<Slot>& others);
    void searchAmong(const Proxies& proxies, const Search& search);

    const Kernels& m_kernels;
    const Workers& m_workers;
    PairFinder m_finder;
    std::vector<CandidateList> m_lists;
    RestingPairs m_resting;
    Buffer<SlotPair> m_events, m_sortScratch;
    Buffer<Slot> m_seekers, m_staticSeekers, m_others;
};

}  // namespace boxwood::detail
