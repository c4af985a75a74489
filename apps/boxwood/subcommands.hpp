// Each subcommand has a source file of its own, a function here, and a line in dispatch.cpp. Its callback does the
// work and writes to the console. To fail, it throws: `CLI::ValidationError` for bad usage, anything else for bad
// input.
#pragma once

#include "console.hpp"

#include <CLI/CLI.hpp>

namespace boxwood::app {

void addBoundsCommand(CLI::App& app, const Console& console);
void addPairsCommand(CLI::App& app, const Console& console);
void addRaycastCommand(CLI::App& app, const Console& console);
void addRunCommand(CLI::App& app, const Console& console);

// Only in builds with graphics: see graphics.cmake.
void addRenderCommand(CLI::App& app, const Console& console);
void addViewCommand(CLI::App& app, const Console& console);

}  // namespace boxwood::app
