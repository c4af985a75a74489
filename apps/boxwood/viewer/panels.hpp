// The viewer's panels. Each is called between `Gui::beginFrame` and `Gui::draw`.
#pragma once

#include "viewer/viewer.hpp"

#include <cstdint>

namespace boxwood::app {

/// Wall-clock seconds, smoothed over the last few frames.
struct FrameTimes {
    double frame = 0, simulate = 0, draw = 0;
    UpdateStats::Seconds update;
};

/// What is shown and how, counts, timings and keys.
void showMainPanel(Viewer& viewer, const FrameTimes& times);

/// The selected collider, if there is one.
void showInspector(Viewer& viewer);

/// `Viewer::problem`, if there is one.
void showProblem(const Viewer& viewer);

/// A switch for each layer. True if one was changed.
bool editLayers(std::uint32_t& mask);

}  // namespace boxwood::app
