#pragma once

namespace boxwood::app {

/// In pixels.
struct PictureSize {
    int width = 1280, height = 720;

    float aspect() const { return float(width) / float(height); }
};

}  // namespace boxwood::app
