#include "broadphase/pairs/pair_cache.hpp"

#include "broadphase/pairs/sort_pairs.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace boxwood::detail {
namespace {

/// One walk of a tree costs about as much as passing this many of its boxes through the pair finder.
constexpr std::size_t kBoxesPerWalk = 12;

}  // namespace

PairCache::PairCache(const Kernels& kernels, const Workers& workers)
    : m_kernels(kernels), m_workers(workers), m_finder(kernels, workers), m_lists(workers.count()) {}

void PairCache::wake(Slot slot) {
    m_resting.take(slot, m_lists[slot % m_lists.size()].candidates);
}

void PairCache::retest(const Proxies& proxies) {
    m_workers.split(candidateCount(), [&](Share share) {
        for (CandidateList& list : share.of(std::span(m_lists))) {
            list.events.clear();
            list.settled.clear();
            m_kernels.retest(proxies, list);
        }
    });
    for (const CandidateList& list : m_lists)
        for (const SlotPair pair : list.settled) m_resting.add(pair);
}

void PairCache::search(const Proxies& proxies, std::span<const Slot> awake, const RestingTrees& resting) {
    m_seekers.resize(awake.size());
    m_others.resize(awake.size());
    m_staticSeekers.clear();
    Slot *seeker = m_seekers.data(), *other = m_others.data();
    const std::uint8_t* const flags = proxies.flags.data();
    for (const Slot slot : awake) {
        const unsigned role = flags[slot] & (kSearching | kStatic);
        *seeker = *other = slot;
        seeker += role == kSearching;
        other += role != kSearching;
        if (role == (kSearching | kStatic)) m_staticSeekers.push(slot);
    }
    m_seekers.endAt(seeker);
    m_others.endAt(other);

    searchTree(proxies, m_seekers.view(), resting.statics, m_others);
    searchTree(proxies, m_seekers.view(), resting.sleepers, m_others);
    searchAmong(proxies, {m_seekers.view(), m_others.view(), true});
    if (m_staticSeekers.empty()) return;

    // Statics have now met the boxes that searched, and must not meet each other.
    m_others.clear();
    for (const Slot slot : awake)
        if (!proxies.has(slot, kSearching | kStatic)) m_others.push(slot);
    searchTree(proxies, m_staticSeekers.view(), resting.sleepers, m_others);
    searchAmong(proxies, {m_staticSeekers.view(), m_others.view(), false});
}

/// Walks the tree for each seeker or, if they are many, leaves the work to the finder by adding to `others`.
void PairCache::searchTree(const Proxies& proxies, std::span<const Slot> seekers, const BoxTree& tree,
                           Buffer<Slot>& others) {
    if (tree.size() == 0 || seekers.empty()) return;
    if (seekers.size() * kBoxesPerWalk > tree.size()) return tree.appendSlots(others);

    m_workers.split(seekers.size() * kBoxesPerWalk, [&](Share share) {
        std::array<SlotPair, 256> found;
        std::size_t count = 0;
        const auto flush = [&] {
            m_kernels.admit(proxies, std::span(found).first(std::exchange(count, 0)), m_lists[share.index]);
        };
        for (const Slot seeker : share.of(seekers)) {
            Forest forest{{}, 0, proxies.now[seeker].meets};
            tree.addTo(forest);
            m_kernels.walkBox(forest, proxies.padded[seeker], [&](Leaf leaf) {
                found[count++] = SlotPair::ordered(seeker, leaf.slot());
                if (count == found.size()) flush();
                return true;
            });
        }
        flush();
    });
}

void PairCache::searchAmong(const Proxies& proxies, const Search& search) {
    m_finder.find(proxies.padded.data(), search, [&](unsigned thread, std::span<const SlotPair> found) {
        m_kernels.admit(proxies, found, m_lists[thread]);
    });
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
