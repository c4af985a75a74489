#pragma once

#include "console.hpp"
#include "picture/picture_size.hpp"
#include "viewer/viewer.hpp"

namespace boxwood::app {

/// Returns when the user closes the window. Throws `std::runtime_error` if none can be opened.
void showInWindow(Viewer& viewer, PictureSize size, const Console& console);

}  // namespace boxwood::app
