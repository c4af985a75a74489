// The speed that Boxwood is held to. docs/performance.md says where the figures come from.
#pragma once

#include "awkward_scenes.hpp"
#include "measure/run.hpp"

namespace bench::targets {

/// Bullet's time for a frame over Boxwood's, where a target is set. On an awkward scene it is enough to be ahead.
inline std::optional<double> frameLead(const Trial& trial) {
    struct Row {
        std::uint32_t boxes;
        std::array<double, scenes::kNames.size()> leads;
    };
    constexpr std::array<Row, 3> kRows = {{
        {1'000, {4, 4, 3, 2, 12, 11}},
        {10'000, {8, 10, 7, 3.5, 35, 22}},
        {100'000, {13, 15, 11, 8, 54, 32}},
    }};
    if (scenes::isAwkward(trial.scene)) return 1;
    for (const Row& row : kRows)
        for (std::size_t i = 0; i < row.leads.size(); ++i)
            if (row.boxes == trial.boxes && scenes::kNames[i] == trial.scene) return row.leads[i];
    return std::nullopt;
}

/// The slowest frame, over the time that the frame target allows.
inline constexpr double kSlowestFrame = 3;
inline constexpr double kRayLeadOverEmbree = 1.2;
inline constexpr double kRayLead = 8;
inline constexpr double kBoxQueryLead = 6;
/// The share of the frame target that is left when rays follow each frame.
inline constexpr double kLeadWithRays = 0.5;
inline constexpr double kLoadLead = 25;
inline constexpr double kBytesPerCollider = 250;
/// The cost of a box among a million, over its cost among 100,000.
inline constexpr double kGrowth = 1.5;
inline constexpr double kTwoThreadSpeedUp = 1.6;

}  // namespace bench::targets
