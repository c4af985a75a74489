// How far to pad the boxes. More padding means fewer searches and more candidates to test in every frame. Nothing
// here can change a result, only the time that it takes.
#pragma once

#include "broadphase/proxies.hpp"

#include <span>

namespace boxwood::detail {

/// A box is stretched along its last move, and widened all round in case it turns.
struct Padding {
    /// No side is padded by more than this many times the box's size on that axis, which bounds how many more
    /// candidates than pairs there can be, whatever the boxes do next.
    static constexpr float kMostSizes = 2.5f;

    /// Frames of the last move that are added ahead.
    float ahead = 0;
    /// Frames of the box's speed that are added on every side.
    float around = 0;
    /// A box counts as at least this fast, so that one that pauses has room to go on.
    float leastSpeed = 0;

    bool isNone() const { return ahead == 0 && around == 0; }
};

/// Boxes are padded all at once, for an epoch of some frames: one search among all boxes costs little more than a
/// search for a few of them, so it pays to have them leave their padding together.
class PaddingPolicy {
public:
    /// Counts a frame, and says whether to begin a new epoch rather than pad only the boxes that escaped.
    bool isEpochOver(std::size_t escaped, std::size_t awake);

    /// Plans the new epoch from how the last one went and from a sample of the moves.
    void beginEpoch(const Proxies& proxies, std::span<const Slot> awake);

    /// Tells it what the epoch's search found.
    void learn(std::size_t candidates, std::size_t touching, std::size_t awake);

    /// Makes this an epoch without padding, because its padding made too many candidates.
    void dropPadding();

    /// Says that if this epoch ends early, its padding is not to blame.
    void interrupt() { m_frames = 0; }

    const Padding& padding() const { return m_padding; }

private:
    Padding m_padding;
    /// The planned length of this epoch in frames, 0 if it has no padding, and how many have passed.
    float m_frames = 0, m_age = 0;
    /// The share of the boxes that has had to search within this epoch.
    float m_strayed = 0;
    /// The length that would balance searching against testing.
    float m_bestFrames = 8;
    /// From near 0 where boxes fly straight to 1 where their last move says nothing of the next.
    float m_wobble = 0;
};

}  // namespace boxwood::detail
