// Tells the palette's colours apart in a picture, also where a line covers only part of a pixel.
#pragma once

#include "render/offscreen/image.hpp"

#include <algorithm>

namespace boxwood::app {

using offscreen::Image;
using offscreen::Pixel;

inline bool isRed(Pixel p) {
    return p.red > 100 && p.green < p.red / 3 && p.blue < p.red / 3;
}

inline bool isGreen(Pixel p) {
    return p.green > 100 && p.red < p.green / 3 && p.blue < p.green / 2;
}

inline bool isYellow(Pixel p) {
    return p.red > 70 && p.green > p.red * 3 / 4 && p.blue < p.red / 2;
}

/// In the rows from `top` up to `bottom`.
inline int countPixels(const Image& image, bool (*matches)(Pixel), int top = 0, int bottom = 1 << 20) {
    const auto row = [&](int y) { return image.pixels.begin() + std::min(y, image.height) * image.width; };
    return int(std::count_if(row(top), row(bottom), matches));
}

}  // namespace boxwood::app
