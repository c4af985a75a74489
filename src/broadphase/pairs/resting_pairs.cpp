#include "broadphase/pairs/resting_pairs.hpp"

namespace boxwood::detail {

void RestingPairs::add(SlotPair pair) {
    const auto link = std::uint32_t(m_links.size());
    m_links.resize(link + 2);
    m_first.extend(pair.b() + 1, kNone);
    attach(link, pair.a());
    attach(link + 1, pair.b());
}

void RestingPairs::take(Slot slot, Buffer<SlotPair>& pairs) {
    while (slot < m_first.size() && m_first[slot] != kNone) {
        const std::uint32_t link = m_first[slot] & ~1U, last = std::uint32_t(m_links.size()) - 2;
        pairs.push(pairAt(link).touching(true));
        for (const std::uint32_t side : {0U, 1U}) {
            detach(link + side);
            if (link == last) continue;
            detach(last + side);
            attach(link + side, m_links[last + side].slot);
        }
        m_links.resize(last);
    }
}

void RestingPairs::appendAll(Buffer<SlotPair>& pairs) const {
    for (std::uint32_t link = 0; link < m_links.size(); link += 2) pairs.push(pairAt(link));
}

void RestingPairs::attach(std::uint32_t link, Slot slot) {
    const std::uint32_t next = std::exchange(m_first[slot], link);
    m_links[link] = {slot, kNone, next};
    if (next != kNone) m_links[next].previous = link;
}

void RestingPairs::detach(std::uint32_t link) {
    const auto [slot, previous, next] = m_links[link];
    (previous == kNone ? m_first[slot] : m_links[previous].next) = next;
    if (next != kNone) m_links[next].previous = previous;
}

}  // namespace boxwood::detail
