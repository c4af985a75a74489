#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <vector>

namespace boxwood::offscreen {

struct Pixel {
    std::uint8_t red = 0, green = 0, blue = 0, alpha = 0;

    friend constexpr bool operator==(Pixel, Pixel) = default;
};

struct Image {
    int width = 0, height = 0;
    /// Row by row, from the top left.
    std::vector<Pixel> pixels;

    Image(int columns, int rows) : width(columns), height(rows), pixels(std::size_t(columns) * std::size_t(rows)) {}

    Pixel at(int x, int y) const { return pixels[std::size_t(y) * std::size_t(width) + std::size_t(x)]; }

    void flipRows();

    /// Writes the whole file, or throws `std::runtime_error` and leaves what was there. It follows links.
    void savePng(const std::filesystem::path& path) const;
};

}  // namespace boxwood::offscreen
