#pragma once

#include "simulation/simulation.hpp"

#include <memory>
#include <string>
#include <vector>

namespace boxwood::app {

struct BenchChoice {
    static constexpr int kMostBoxes = int(kMaxColliders);

    /// One of `benchSceneNames`.
    std::string name;
    int count = 2000;
};

std::vector<std::string> benchSceneNames();

/// The benchmark's own boxes, with one of its frames for each step.
std::unique_ptr<Simulation> simulateBench(const BenchChoice& choice);

}  // namespace boxwood::app
