// Any bytes are either refused, or give parts whose bounds and terrain are those of a plain loop over their voxels.
#include "fuzz/fuzz_target.hpp"
#include "io/scene/voxel_keys.hpp"
#include "io/support/fault.hpp"
#include "io/vox/vox.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace boxwood::fuzz {
namespace voxes {

std::size_t placedVoxelsOf(const io::VoxFile& file) {
    std::size_t count = 0;
    for (const io::VoxPart& part : file.parts) count += file.models.at(part.model).size();
    return count;
}

void expectAsThePlainLoop(const io::SceneTerrain& source) {
    std::map<std::array<std::int32_t, 3>, Block> blocks;
    for (const io::VoxPart& part : source.vox->parts) {
        const std::vector<io::Voxel>& voxels = source.vox->models[part.model];
        ASSERT_FALSE(voxels.empty());
        CellRange bounds{part.cellOf(voxels[0]), part.cellOf(voxels[0])};
        for (const io::Voxel voxel : voxels) {
            const Cell cell = part.cellOf(voxel);
            EXPECT_NE(voxel.color, kAir);
            blocks[{cell.x, cell.y, cell.z}] = voxel.color;
            for (int axis = 0; axis < 3; ++axis) {
                bounds.minimum[axis] = std::min(bounds.minimum[axis], cell[axis]);
                bounds.maximum[axis] = std::max(bounds.maximum[axis], cell[axis]);
            }
        }
        EXPECT_TRUE(part.bounds == bounds);
    }
    const std::unique_ptr<VoxelTerrain> terrain = io::makeTerrain(source);
    for (const auto& [cell, block] : blocks) EXPECT_EQ(terrain->block({cell[0], cell[1], cell[2]}), block);
}

}  // namespace voxes

BOXWOOD_FUZZ_TARGET(vox, input) {
    try {
        io::VoxFile file = io::readVox({reinterpret_cast<const char*>(input.data()), input.size()});
        // More voxels take longer, and tell nothing new.
        if (voxes::placedVoxelsOf(file) > 256) return;
        voxes::expectAsThePlainLoop(io::sceneOfVox(std::move(file), "a.vox").terrains.at(0));
    } catch (const io::Fault& fault) {
        EXPECT_STRNE(fault.what(), "");
    }
}

}  // namespace boxwood::fuzz
