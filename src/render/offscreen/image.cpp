#include "render/offscreen/image.hpp"

#include <algorithm>

namespace boxwood::offscreen {

void Image::flipRows() {
    const auto row = [&](int y) { return pixels.begin() + std::ptrdiff_t(y) * width; };
    for (int y = 0; y < height / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(height - 1 - y));
}

}  // namespace boxwood::offscreen
