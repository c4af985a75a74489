// A radix sort, least significant digit first, over only as many bits as the slots use.
#include "broadphase/pairs/sort_pairs.hpp"

#include <algorithm>
#include <array>

namespace boxwood::detail {

void sortPairs(std::span<SlotPair> pairs, std::span<SlotPair> scratch, std::size_t slotCount) {
    if (pairs.size() < 48) return std::sort(pairs.begin(), pairs.end());

    unsigned slotBits = 1;
    while ((std::size_t{1} << slotBits) < slotCount) ++slotBits;

    // Wider digits mean fewer passes, but more counters to clear and more places to write to at once.
    constexpr unsigned kWidestDigit = 12;
    const unsigned widest = pairs.size() < 512 ? 7 : pairs.size() < 8192 ? 10 : kWidestDigit;
    const unsigned passes = (2 * slotBits + widest - 1) / widest;
    const unsigned digitBits = (2 * slotBits + passes - 1) / passes;
    const std::size_t digits = std::size_t{1} << digitBits;

    // While they are sorted, the pairs have no gap between `a` and `b`.
    const unsigned lowBits = slotBits + 1;
    for (SlotPair& pair : pairs) pair.bits = std::uint64_t(pair.a()) << lowBits | std::uint32_t(pair.bits);

    std::span<SlotPair> from = pairs, to = scratch.first(pairs.size());
    std::array<std::uint32_t, std::size_t{1} << kWidestDigit> next;
    for (unsigned shift = 1; shift <= 2 * slotBits; shift += digitBits) {
        const auto digitOf = [=](SlotPair pair) { return std::size_t(pair.bits >> shift) & (digits - 1); };
        std::fill_n(next.begin(), digits, 0);
        for (const SlotPair pair : from) ++next[digitOf(pair)];
        for (std::uint32_t digit = 0, start = 0; digit < digits; ++digit) start += std::exchange(next[digit], start);
        for (const SlotPair pair : from) to[next[digitOf(pair)]++] = pair;
        std::swap(from, to);
    }

    const std::uint64_t lowMask = (std::uint64_t{1} << lowBits) - 1;
    for (std::size_t i = 0; i < pairs.size(); ++i)
        pairs[i].bits = from[i].bits >> lowBits << 32 | (from[i].bits & lowMask);
}

}  // namespace boxwood::detail
