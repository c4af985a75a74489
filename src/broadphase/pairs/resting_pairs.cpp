#include "broadphase/pairs/resting_pairs.hpp"

namespace boxwood::detail {

void RestingPairs::add(SlotPair pair) {
    std::uint32_t link = m_unused;
    if (link == kNone) {
        link = std::uint32_t(m_links.size());
        m_links.resize(link + 2);
    } else {
        m_unused = m_links[link].next;
    }
    m_first.extend(pair.b() + 1, kNone);
    attach(link, pair.a());
    attach(link + 1, pair.b());
    ++m_size;
}

void RestingPairs::take(Slot slot, Buffer<SlotPair>& pairs) {
    while (slot < m_first.size() && m_first[slot] != kNone) {
        const std::uint32_t link = m_first[slot] & ~1U;
        pairs.push(SlotPair::of(m_links[link].slot, m_links[link + 1].slot).touching(true));
        detach(link);
        detach(link + 1);
        m_links[link] = {kNone, kNone, std::exchange(m_unused, link)};
        if (--m_size == 0) forgetLinks();
    }
}

/// So that `appendAll` has no unused links to read.
void RestingPairs::forgetLinks() {
    m_links.clear();
    m_unused = kNone;
}

void RestingPairs::appendAll(Buffer<SlotPair>& pairs) const {
    for (std::size_t link = 0; link < m_links.size(); link += 2)
        if (m_links[link].slot != kNone) pairs.push(SlotPair::of(m_links[link].slot, m_links[link + 1].slot));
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
