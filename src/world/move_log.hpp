#pragma once

#include "world/slot_map.hpp"

#include <algorithm>

namespace boxwood::detail {

/// Where each collider was before the game last moved it. From this the motion layer tells a platform that pushes
/// from a solid that was there all along.
///
/// Nothing says that a game uses motion until its first move, and that move may already need the log. So a new world
/// keeps the log on trial: for many entries in its first frames, and for a few later. From then on a game without
/// motion pays one branch a call. The broad phase's earlier boxes are no stand-in, because they do not survive a
/// snapshot.
class MoveLog {
public:
    struct Entry {
        ColliderId id;
        AABB before;
        /// The value of `clock` just after the move.
        std::uint64_t time = 0;
    };

    static constexpr std::uint64_t kTrial = 65536;

    MoveLog() = default;
    MoveLog(SlotMap<Entry> entries, std::uint64_t allowance, std::uint64_t clock, std::uint64_t lastAdded)
        : m_entries(std::move(entries)), m_allowance(allowance), m_clock(clock), m_lastAdded(lastAdded) {}

    /// The number of further entries at which the log is dropped, or 0 if it has been.
    std::uint64_t allowance() const { return m_allowance; }
    bool isKeptForGood() const { return m_allowance > kTrial; }

    /// Counts the logged moves.
    std::uint64_t clock() const { return m_clock; }
    /// The clock when a collider was last added.
    std::uint64_t lastAdded() const { return m_lastAdded; }
    std::span<const Entry> entries() const { return m_entries.records(); }
    std::span<Entry> entries() { return m_entries.records(); }

    /// The collider's last move, if it was later than `time`.
    const Entry* since(std::uint64_t time, ColliderId id) const {
        const Entry* entry = m_clock > time ? m_entries.find(id) : nullptr;
        return entry && entry->time > time ? entry : nullptr;
    }

    void keepForGood() { m_allowance = ~std::uint64_t{0}; }
    void noteAdding() { m_lastAdded = m_clock; }
    void noteUpdate() {
        if (m_allowance <= kTrial && m_allowance > kLateTrial) m_allowance = std::max(m_allowance / 4, kLateTrial);
    }

    /// Call it before the boxes change.
    void noteMoving(std::span<const ColliderId> ids, const Proxies& proxies) {
        if (m_allowance != 0) record(ids, proxies);
    }

private:
    void record(std::span<const ColliderId> ids, const Proxies& proxies);

    static constexpr std::uint64_t kLateTrial = 256;

    SlotMap<Entry> m_entries;
    std::uint64_t m_allowance = kTrial, m_clock = 0, m_lastAdded = 0;
};

}  // namespace boxwood::detail
