// MagicaVoxel's `.vox` files. `docs/scene-files.md` says what is read of them.
#pragma once

#include <boxwood/io/error.hpp>
#include <boxwood/motion/blocks.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace boxwood::io {

/// In its model's own axes, where Z is up.
struct Voxel {
    std::uint8_t x = 0, y = 0, z = 0;
    /// From 1 to 255: an index of the palette.
    std::uint8_t color = 1;
};

/// One model as one node places it. Many parts may share a model.
struct VoxPart {
    /// That of the nearest node above it that has one.
    std::string name;
    std::size_t model = 0;
    /// The cell of the model's voxel (0, 0, 0), and where one step along its x, y and z leads.
    Cell origin;
    std::array<Cell, 3> axes;
    /// The least range that holds its voxels.
    CellRange bounds;

    /// Y is up: the file's x, y and z become x, -z and y.
    constexpr Cell cellOf(Voxel voxel) const {
        Cell cell = origin;
        for (int i = 0; i < 3; ++i) cell[i] += voxel.x * axes[0][i] + voxel.y * axes[1][i] + voxel.z * axes[2][i];
        return cell;
    }
};

/// The models of a `.vox` file, where they stand, and their colours.
struct VoxFile {
    std::vector<std::vector<Voxel>> models;
    /// Those that are shown and not empty, depth first.
    std::vector<VoxPart> parts;
    /// Red, green and blue in sRGB, from 0 to 1.
    std::array<Vec3, 256> palette;
};

/// Throws `Error` if the file is missing, cut short, damaged or past a limit.
VoxFile loadVox(const std::filesystem::path& file);

}  // namespace boxwood::io
