// The passes of an update. They write each result to the end of its list and then advance the end by 0 or 1, since a
// branch on whether two boxes touch would often be mispredicted. The tables are read through local pointers: a store
// to a byte could otherwise have changed them, for all the compiler knows.

namespace boxwood::detail::HWY_NAMESPACE {

/// Calls `pass` with runs of the values, so that a list needs room for the worst case of one run, not of all.
template <class T, class Pass>
HWY_INLINE void inRuns(std::span<T> values, Pass pass) {
    constexpr std::size_t kRun = 512;
    for (std::size_t i = 0; i < values.size(); i += kRun) pass(values.subspan(i, std::min(kRun, values.size() - i)));
}

inline void findEscaped(const Proxies& proxies, std::span<const Slot> awake, Buffer<Slot>& escaped) {
    const Proxy* const now = proxies.now.data();
    const AABB* const padded = proxies.padded.data();
    inRuns(awake, [&](std::span<const Slot> run) HWY_ATTR {
        Slot* out = escaped.room(run.size());
        for (const Slot slot : run) {
            *out = slot;
            out += !QuadBox::load(padded[slot]).contains(QuadBox::load(now[slot]));
        }
        escaped.endAt(out);
    });
}

inline void pad(Proxies& proxies, std::span<const Slot> slots, const Padding& padding) {
    const Proxy* const now = proxies.now.data();
    const AABB* const before = proxies.before.data();
    AABB* const padded = proxies.padded.data();
    std::uint8_t* const flags = proxies.flags.data();

    if (padding.ahead == 0 && padding.around == 0) {
        for (const Slot slot : slots) {
            QuadBox::load(now[slot]).store(padded[slot]);
            flags[slot] |= kSearching;
        }
        return;
    }

    const Quad ahead = hn::Set(kQuad, padding.ahead), around = hn::Set(kQuad, padding.around), zero = hn::Zero(kQuad);
    const Quad leastSpeed = hn::Set(kQuad, padding.leastSpeed), mostSizes = hn::Set(kQuad, Padding::kMostSizes);
    for (const Slot slot : slots) {
        const QuadBox box = QuadBox::load(now[slot]), old = QuadBox::load(before[slot]);
        const Quad minimum = xyzOf(box.minimum), maximum = xyzOf(box.maximum);
        const Quad most = hn::Mul(hn::Sub(maximum, minimum), mostSizes);
        Quad down = hn::Sub(xyzOf(old.minimum), minimum), up = hn::Sub(maximum, old.maximum);
        Quad speed = hn::Max(hn::Abs(down), hn::Abs(up));
        // A box that is new, or jumped farther than it can be padded, has no course worth following.
        if (axesOf(hn::Gt(speed, most)) != 0) down = up = speed = zero;

        const Quad margin = hn::Mul(hn::Max(hn::MaxOfLanes(kQuad, speed), leastSpeed), around);
        const Quad below = hn::Min(hn::Add(hn::Mul(hn::Max(down, zero), ahead), margin), most);
        const Quad above = hn::Min(hn::Add(hn::Mul(hn::Max(up, zero), ahead), margin), most);
        QuadBox{hn::Sub(minimum, below), hn::Add(maximum, above)}.store(padded[slot]);
        flags[slot] |= kSearching;
    }
}

inline void retest(const Proxies& proxies, CandidateList& list) {
    const Proxy* const now = proxies.now.data();
    const std::uint8_t* const flags = proxies.flags.data();
    SlotPair* kept = list.candidates.data();
    std::size_t touching = 0;
    inRuns(list.candidates.view(), [&](std::span<const SlotPair> run) HWY_ATTR {
        SlotPair* event = list.events.room(run.size());
        for (const SlotPair old : run) {
            const unsigned either = flags[old.a()] | flags[old.b()];
            if (HWY_UNLIKELY((either & (kAwake | kSevered)) == 0)) {
                if (old.touches()) list.settled.push(old);
                continue;
            }
            const bool stays = (either & kSearching) == 0, isSevered = (either & kSevered) != 0;
            const bool touches = QuadBox::load(now[old.a()]).intersects(QuadBox::load(now[old.b()])) & !isSevered;
            *kept = *event = old.touching(touches);
            kept += stays;
            touching += stays & touches;
            // If a dropped pair begins, `admit` will say so.
            event += (touches != old.touches()) & (stays | !touches);
        }
        list.events.endAt(event);
    });
    list.candidates.endAt(kept);
    list.touching = touching;
}

inline void admit(const Proxies& proxies, std::span<const SlotPair> found, CandidateList& list) {
    const Proxy* const now = proxies.now.data();
    const AABB* const before = proxies.before.data();
    SlotPair *kept = list.candidates.room(found.size()), *event = list.events.room(found.size());
    std::size_t touching = 0;
    for (const SlotPair pair : found) {
        const Proxy &a = now[pair.a()], &b = now[pair.b()];
        const bool layersMeet = ((a.layers & b.meets) != 0) & ((b.layers & a.meets) != 0);
        const bool touches = QuadBox::load(a).intersects(QuadBox::load(b)) & layersMeet;
        // The boxes of the last update say whether this is news, so the old pairs need not be looked up.
        const bool touched = QuadBox::load(before[pair.a()]).intersects(QuadBox::load(before[pair.b()]));
        *kept = *event = pair.touching(touches);
        kept += layersMeet;
        touching += touches;
        event += touches & !touched;
    }
    list.candidates.endAt(kept);
    list.events.endAt(event);
    list.touching += touching;
}

inline void commit(Proxies& proxies, std::span<const Slot> awake, Buffer<Slot>& drowsy) {
    const Proxy* const now = proxies.now.data();
    AABB* const before = proxies.before.data();
    std::uint8_t *const flags = proxies.flags.data(), *const patience = proxies.patience.data();
    for (const Slot slot : awake) {
        const QuadBox box = QuadBox::load(now[slot]);
        const unsigned was = flags[slot];
        const unsigned moved = unsigned(!box.equals(QuadBox::load(before[slot]))) & unsigned((was & kNew) == 0);
        const unsigned left = std::max(patience[slot] - 1U, moved * kPatience);
        box.store(before[slot]);
        flags[slot] = std::uint8_t(was & ~unsigned(kSearching | kSevered | kNew));
        patience[slot] = std::uint8_t(left);
        if (HWY_UNLIKELY(left == 0)) drowsy.push(slot);
    }
}

}  // namespace boxwood::detail::HWY_NAMESPACE
