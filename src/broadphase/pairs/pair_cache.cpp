#include "broadphase/pairs/pair_cache.hpp"

#include "broadphase/pairs/sort_pairs.hpp"

#include <algorithm>
#include <cmath>

namespace boxwood::detail {

PairCache::PairCache(const Kernels& kernels, const Workers& workers)
    : m_kernels(kernels), m_workers(workers), m_lists(workers.count()) {}

void PairCache::wake(Slot slot) {
    m_resting.take(slot, m_lists[slot % m_lists.size()].candidates);
}

void PairCache::retest(const Proxies& proxies) {
    m_workers.split(candidateCount(), [&](Share share) {
        for (CandidateList& list : share.of(std::span(m_lists))) {
            list.events.clear();
            list.settled.clear();
            list.touching = 0;
            m_kernels.retest(proxies, list);
        }
    });
    for (const CandidateList& list : m_lists)
        for (const SlotPair pair : list.settled) m_resting.add(pair);
}

void PairCache::sortEvents(std::size_t slotCount, bool mayCancel) {
    std::size_t total = 0;
    for (CandidateList& list : m_lists) {
        total += list.events.size();
        list.candidates.leaveHeadroom();
        list.events.leaveHeadroom();
    }
    for (Buffer<SlotPair>* buffer : {&m_events, &m_sortScratch}) {
        buffer->clear();
        buffer->resize(total);
        buffer->leaveHeadroom();
    }

    // Each thread sorts the events of one range of `a`. That is the lesser slot of two, so low ones are commoner.
    m_workers.split(total, [&](Share share) {
        const auto startOf = [&](unsigned index) {
            return SlotPair::of(Slot(double(slotCount) * (1 - std::sqrt(1 - double(index) / share.count))), 0).bits;
        };
        const std::uint64_t start = startOf(share.index), width = startOf(share.index + 1) - start;
        std::size_t first = 0, count = total;
        if (share.count > 1) {
            count = 0;
            for (const CandidateList& list : m_lists) {
                for (const SlotPair event : list.events) {
                    first += event.bits < start;
                    count += event.bits - start < width;
                }
            }
        }
        const std::span mine(m_events.data() + first, count);
        std::size_t taken = 0;
        for (const CandidateList& list : m_lists) {
            for (const SlotPair* event = list.events.begin(); event != list.events.end() && taken < count; ++event) {
                mine[taken] = *event;
                taken += event->bits - start < width;
            }
        }
        sortPairs(mine, {m_sortScratch.data() + first, count}, slotCount);
    });

    if (!mayCancel) return;
    SlotPair* kept = m_events.data();
    for (std::size_t i = 0; i < total; ++i) {
        if (i + 1 < total && m_events[i].hasSameSlots(m_events[i + 1])) {
            ++i;
        } else {
            *kept++ = m_events[i];
        }
    }
    m_events.endAt(kept);
}

std::size_t PairCache::candidateCount() const {
    std::size_t count = 0;
    for (const CandidateList& list : m_lists) count += list.candidates.size();
    return count;
}

std::size_t PairCache::touchingCandidateCount() const {
    std::size_t count = 0;
    for (const CandidateList& list : m_lists) count += list.touching;
    return count;
}

void PairCache::appendTouching(Buffer<SlotPair>& pairs) const {
    for (const CandidateList& list : m_lists)
        for (const SlotPair pair : list.candidates)
            if (pair.touches()) pairs.push(pair);
    m_resting.appendAll(pairs);
}

}  // namespace boxwood::detail
