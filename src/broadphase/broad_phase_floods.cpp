// What an update does when its search finds too many candidates. How many there are depends on the padding, and so on
// the past and the processor, but whether an update is refused must not. So the padding is dropped, and the pairs
// themselves are counted.
#include "broadphase/broad_phase.hpp"

#include <algorithm>

namespace boxwood::detail {

/// Has all awake boxes search again, or undoes the update and returns false if that would make too many pairs.
bool BroadPhase::searchWithoutPadding(std::size_t mostPairs) {
    m_pairs.dropCandidates();
    m_policy.dropPadding();
    const bool anyStatic = pad(m_awake.view(), true);
    const CandidateSearch::Seekers all{m_awake.view(), true, anyStatic, allLayersMeet()};

    const auto isPair = [now = m_proxies.now.data()](SlotPair pair) {
        return layersMeet(now[pair.a()], now[pair.b()]);
    };
    std::atomic<std::size_t> count = m_pairs.restingCount();
    search(all, [&](unsigned, std::span<const SlotPair> found) {
        count += all.allLayersMeet ? found.size() : std::size_t(std::count_if(found.begin(), found.end(), isPair));
        return count <= mostPairs;
    });
    if (count <= mostPairs) return admitWithin(mostPairs, all);
    undoUpdate(anyStatic);
    return false;
}

/// Makes the pairs of the last update the candidates, and leaves every awake box to search at the next. Those pairs
/// are found again from the boxes of that update, which costs an update that is not refused nothing.
void BroadPhase::undoUpdate(bool anyStatic) {
    if (!m_isRestored) {
        m_scratch.clear();
        for (const Slot slot : m_awake) {
            if (m_proxies.has(slot, kSevered)) continue;
            m_proxies.padded[slot] = m_proxies.before[slot];
            m_scratch.push(slot);
        }
        m_pairs.beginUndo(m_proxies);
        admitWithin(kNoLimit, {m_scratch.view(), true, anyStatic, allLayersMeet()});
    }

    for (const Slot slot : m_awake) m_proxies.set(slot, kTiled, false);
    for (const Slot slot : m_severed)
        if (m_proxies.has(slot, kRemoved)) m_woken.push(slot);
    m_anyRemoved = !m_woken.empty();
}

}  // namespace boxwood::detail
