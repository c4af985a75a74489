// The passes over candidates. Each first tests a run of pairs and only notes the answers, and then acts on them. In
// one loop, every step would wait for a load from anywhere in memory; in two, dozens of those loads overlap.

namespace boxwood::detail::HWY_NAMESPACE {

/// One byte for each of up to 64 pairs.
struct PairNotes {
    alignas(16) std::uint8_t bytes[64] = {};

    /// The pairs whose notes have none of these bits.
    HWY_INLINE std::uint64_t without(std::uint8_t bits) const {
        constexpr hn::Full128<std::uint8_t> kBytes;
        std::uint64_t pairs = 0;
        for (unsigned i = 0; i < 64; i += 16) {
            std::uint8_t mask[8];
            const auto kept = hn::And(hn::Load(kBytes, bytes + i), hn::Set(kBytes, bits));
            hn::StoreMaskBits(kBytes, hn::Eq(kept, hn::Zero(kBytes)), mask);
            pairs |= std::uint64_t(mask[0] | mask[1] << 8) << i;
        }
        return pairs;
    }

    HWY_INLINE std::uint64_t with(std::uint8_t bits) const { return ~without(bits); }
};

template <bool Prefetches>
HWY_INLINE void retestAll(const Proxies& proxies, CandidateList& list) {
    const Proxy* const now = proxies.now.data();
    const std::uint8_t* const flags = proxies.flags.data();
    // From the back, so that the place of a dropped pair can go to the last one, which is done with.
    SlotPair *const first = list.candidates.data(), *last = list.candidates.end();
    PairNotes gaps, eitherFlags, lowBits;
    for (SlotPair* run = last; run != first;) {
        const auto count = unsigned(std::min<std::ptrdiff_t>(run - first, 64));
        run -= count;
        const SlotPair* const next = run - std::min<std::ptrdiff_t>(run - first, 64);
        for (unsigned i = 0; i < count; ++i) {
            if (Prefetches) {
                hwy::Prefetch(now + next[i].a());
                hwy::Prefetch(now + next[i].b());
            }
            const SlotPair pair = run[i];
            gaps.bytes[i] = QuadBox::load(now[pair.a()].box).gaps(QuadBox::load(now[pair.b()].box));
            eitherFlags.bytes[i] = flags[pair.a()] | flags[pair.b()];
            lowBits.bytes[i] = std::uint8_t(pair.bits);
        }

        const std::uint64_t all = ~std::uint64_t{0} >> (64 - count);
        const std::uint64_t touched = lowBits.with(1) & all,
                            touch = gaps.without(7) & eitherFlags.without(kSevered) & all;
        const std::uint64_t rest = eitherFlags.without(kAwake), drop = (eitherFlags.with(kSearching) | rest) & all;

        // If a dropped pair begins, `admit` will say so.
        SlotPair* event = list.events.room(count);
        for (std::uint64_t bits = (touch ^ touched) & ~(drop & touch); bits != 0; bits &= bits - 1)
            *event++ = {run[lowestBit(bits)].bits ^= 1};
        list.events.endAt(event);
        for (std::uint64_t bits = rest & touched; bits != 0; bits &= bits - 1) list.settled.push(run[lowestBit(bits)]);

        if (drop == all && run + count == last) {
            last = run;
            continue;
        }
        for (std::uint64_t bits = drop; bits != 0; bits ^= std::uint64_t{1} << highestBit(bits))
            run[highestBit(bits)] = *--last;
    }
    list.candidates.endAt(last);
}

template <bool Prefetches>
HWY_INLINE void admitAll(const Proxies& proxies, std::span<const SlotPair> found, CandidateList& list) {
    const Proxy* const now = proxies.now.data();
    const AABB* const before = proxies.before.data();
    PairNotes gaps, gapsBefore, layersMeet;
    inRuns(found, 64, [&](std::span<const SlotPair> run) HWY_ATTR {
        const SlotPair* const next = std::min(run.data() + run.size(), &found.back() + 1 - run.size());
        for (std::size_t i = 0; i < run.size(); ++i) {
            if (Prefetches) {
                for (const Slot slot : {next[i].a(), next[i].b()}) {
                    hwy::Prefetch(now + slot);
                    hwy::Prefetch(&before[slot].maximum);
                }
            }
            const SlotPair pair = run[i];
            const Proxy &a = now[pair.a()], &b = now[pair.b()];
            gaps.bytes[i] = QuadBox::load(a.box).gaps(QuadBox::load(b.box));
            // The boxes of the last update say whether this is news, so the old pairs need not be looked up.
            gapsBefore.bytes[i] = QuadBox::load(before[pair.a()]).gaps(QuadBox::load(before[pair.b()]));
            layersMeet.bytes[i] = std::min(a.layers & b.meets, b.layers & a.meets) != 0;
        }

        const std::uint64_t keep = layersMeet.with(1) & ~std::uint64_t{0} >> (64 - run.size());
        const std::uint64_t touch = gaps.without(7) & keep;
        SlotPair *kept = list.candidates.room(run.size()), *event = list.events.room(run.size());
        for (std::uint64_t bits = keep; bits != 0; bits &= bits - 1)
            *kept++ = {run[lowestBit(bits)].bits | (touch >> lowestBit(bits) & 1)};
        for (std::uint64_t bits = touch & gapsBefore.with(7); bits != 0; bits &= bits - 1)
            *event++ = run[lowestBit(bits)].touching(true);
        list.candidates.endAt(kept);
        list.events.endAt(event);
        list.touching += hwy::PopCount(touch);
    });
}

inline void retest(const Proxies& proxies, CandidateList& list) {
    isWorthPrefetching(proxies) ? retestAll<true>(proxies, list) : retestAll<false>(proxies, list);
}

inline void admit(const Proxies& proxies, std::span<const SlotPair> found, CandidateList& list) {
    isWorthPrefetching(proxies) ? admitAll<true>(proxies, found, list) : admitAll<false>(proxies, found, list);
}

}  // namespace boxwood::detail::HWY_NAMESPACE
