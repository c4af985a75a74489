// One engine, once through one scene.
#pragma once

#include "engines/engine.hpp"

#include <limits>
#include <optional>

namespace bench {

/// A step is a frame, or a thousand queries. These steps go untimed first.
inline constexpr std::size_t kWarmUpSteps = 10;
inline constexpr std::size_t kQueriesPerStep = 1000;
inline constexpr std::size_t kRaysPerFrame = 100;

struct Trial {
    Task task = Frames;
    std::string scene;
    std::uint32_t boxes = 0;
    /// How many steps are timed.
    std::size_t steps = 0;
    /// By the wall clock, not the thread's CPU time.
    bool wallClock = false;
};

/// What a slow peer is spared.
struct Allowance {
    /// The run ends once its timed steps have taken this long.
    double seconds = std::numeric_limits<double>::infinity();
    /// The engine is loaded after the scene's first frames, so that it starts the timed ones with a fresh tree.
    bool skipsWarmUp = false;
};

struct Run {
    double loadSeconds = 0;
    std::vector<double> stepSeconds;
    /// What the timed steps found, in order. Engines must agree on these.
    std::vector<double> answers;
    /// What the engine held at the end, where the C library tells.
    std::optional<double> heapBytes;
    /// Boxwood's, for each timed frame.
    std::vector<boxwood::UpdateStats> stats;

    /// The mean of the first `steps` steps, or of all that there are.
    double meanSeconds(std::size_t steps = std::numeric_limits<std::size_t>::max()) const;
};

Run run(const Trial& trial, const Contestant& contestant, const Allowance& allowance = {});

/// The index of the first answer on which two runs of a trial differ. Rounding is forgiven only to a ray: by a little
/// in its fraction, or in whether it hits a box that it grazes.
std::optional<std::size_t> findDisagreement(const Trial& trial, const Run& a, const Run& b);

}  // namespace bench
