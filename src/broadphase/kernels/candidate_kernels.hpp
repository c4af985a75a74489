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

constexpr std::size_t kPairRun = 64;

HWY_INLINE std::uint64_t firstBits(std::size_t count) {
    return ~std::uint64_t{0} >> (64 - count);
}

/// The pairs of a run whose boxes intersect. `next` is as long a run that will be asked about next, or null.
template <class BoxOf>
HWY_INLINE std::uint64_t intersecting(std::span<const SlotPair> run, const SlotPair* next, BoxOf boxOf) {
    PairNotes gaps;
    const auto test = [&](std::size_t i) HWY_ATTR {
        gaps.bytes[i] = QuadBox::load(boxOf(run[i].a())).gaps(QuadBox::load(boxOf(run[i].b())));
    };
    if (next) {
        for (std::size_t i = 0; i < run.size(); ++i) {
            hwy::Prefetch(&boxOf(next[i].a()).maximum);
            hwy::Prefetch(&boxOf(next[i].b()).maximum);
            test(i);
        }
    } else {
        for (std::size_t i = 0; i < run.size(); ++i) test(i);
    }
    return gaps.without(7) & firstBits(run.size());
}

inline void retest(const Proxies& proxies, const Shortcuts& shortcuts, CandidateList& list) {
    const auto nowOf = [now = proxies.now.data()](Slot slot) -> const AABB& { return now[slot].box; };
    const std::uint8_t* const flags = proxies.flags.data();
    const bool prefetches = isWorthPrefetching(proxies);
    // From the back, so that the place of a dropped pair can go to the last one, which is done with.
    SlotPair *const first = list.candidates.data(), *last = list.candidates.end();
    for (SlotPair* run = last; run != first;) {
        const std::size_t count = std::min(std::size_t(run - first), kPairRun);
        run -= count;
        PairNotes lowBits;
        for (std::size_t i = 0; i < count; ++i) lowBits.bytes[i] = std::uint8_t(run[i].bits);
        const std::uint64_t all = firstBits(count), touched = lowBits.with(1);

        std::uint64_t touch = 0, rest = 0, drop = shortcuts.allSearch ? all : 0;
        if (!shortcuts.unpadded)
            touch = intersecting({run, count}, prefetches && run >= first + count ? run - count : nullptr, nowOf);
        if (shortcuts.flagsMatter) {
            PairNotes either;
            for (std::size_t i = 0; i < count; ++i) either.bytes[i] = flags[run[i].a()] | flags[run[i].b()];
            rest = either.without(kAwake) & all;
            drop |= either.with(kSearching) | rest;
            touch &= either.without(kSevered);
        }

        // If a dropped pair begins, `admit` will say so.
        SlotPair* event = list.events.room(count);
        for (std::uint64_t bits = (touch ^ touched) & ~(drop & touch) & ~rest; bits != 0; bits &= bits - 1)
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

inline void admit(const Proxies& proxies, const Shortcuts& shortcuts, std::span<const SlotPair> found,
                  CandidateList& list) {
    const Proxy* const now = proxies.now.data();
    const auto nowOf = [now](Slot slot) -> const AABB& { return now[slot].box; };
    const auto beforeOf = [before = proxies.before.data()](Slot slot) -> const AABB& { return before[slot]; };
    const bool prefetches = isWorthPrefetching(proxies);
    inRuns(found, kPairRun, [&](std::span<const SlotPair> run) HWY_ATTR {
        std::uint64_t keep = firstBits(run.size()), touch = keep, touched = 0;
        if (!shortcuts.unpadded) {
            const SlotPair* const next = std::min(run.data() + run.size(), found.last(run.size()).data());
            touch = intersecting(run, prefetches ? next : nullptr, nowOf);
            // The boxes of the last update say whether this is news, so the old pairs need not be looked up.
            touched = intersecting(run, prefetches ? next : nullptr, beforeOf);
        }
        if (!shortcuts.allLayersMeet) {
            PairNotes meet;
            for (std::size_t i = 0; i < run.size(); ++i) meet.bytes[i] = layersMeet(now[run[i].a()], now[run[i].b()]);
            keep = meet.with(1);
            touch &= keep;
        }

        SlotPair *kept = list.candidates.room(run.size()), *event = list.events.room(run.size());
        for (std::uint64_t bits = keep; bits != 0; bits &= bits - 1)
            *kept++ = {run[lowestBit(bits)].bits | (touch >> lowestBit(bits) & 1)};
        for (std::uint64_t bits = touch & ~touched; bits != 0; bits &= bits - 1)
            *event++ = run[lowestBit(bits)].touching(true);
        list.candidates.endAt(kept);
        list.events.endAt(event);
        list.touching += hwy::PopCount(touch);
    });
}

}  // namespace boxwood::detail::HWY_NAMESPACE
