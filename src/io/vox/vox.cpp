// From the chunks of a `.vox` file to placed models.
#include "io/vox/vox.hpp"

#include <boxwood/io/limits.hpp>

#include "io/support/fault.hpp"
#include "io/support/files.hpp"
#include "io/vox/vox_chunks.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace boxwood::io {
namespace {

/// Z up to Y up.
constexpr VoxTransform kUpright{{{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}}}, {}};

Cell turned(const VoxTransform& transform, Cell way) {
    Cell result;
    for (int i = 0; i < 3; ++i)
        result[i] = way.x * transform.columns[0][i] + way.y * transform.columns[1][i] + way.z * transform.columns[2][i];
    return result;
}

/// `inner`, and then `outer`.
VoxTransform combined(const VoxTransform& outer, const VoxTransform& inner) {
    const auto requireNear = [](Cell way) {
        for (int i = 0; i < 3; ++i)
            if (std::abs(std::int64_t{way[i]}) > kMaxVoxelCoordinate)
                throw Fault("a node is moved by " + moreThan(kMaxVoxelCoordinate, "voxels"));
    };
    requireNear(inner.translation);
    VoxTransform result;
    for (std::size_t i = 0; i < 3; ++i) result.columns[i] = turned(outer, inner.columns[i]);
    const Cell way = turned(outer, inner.translation);
    for (int i = 0; i < 3; ++i) result.translation[i] = outer.translation[i] + way[i];
    requireNear(result.translation);
    return result;
}

/// Two opposite corners of the least range that holds the voxels.
std::pair<Voxel, Voxel> cornersOf(const std::vector<Voxel>& voxels) {
    Voxel low{255, 255, 255}, high;
    for (const Voxel voxel : voxels) {
        low = {std::min(low.x, voxel.x), std::min(low.y, voxel.y), std::min(low.z, voxel.z)};
        high = {std::max(high.x, voxel.x), std::max(high.y, voxel.y), std::max(high.z, voxel.z)};
    }
    return {low, high};
}

class VoxPlacer {
public:
    explicit VoxPlacer(VoxChunks chunks) : m_chunks(std::move(chunks)) {
        for (const VoxModel& model : m_chunks.models) m_corners.push_back(cornersOf(model.voxels));
    }

    VoxFile place() && {
        if (m_chunks.nodes.empty()) {
            for (std::size_t i = 0; i < (m_chunks.isPack ? 1 : m_chunks.models.size()); ++i) addPart(i, kUpright, "");
        } else {
            visit(0, kUpright, "", 0);
        }
        for (VoxModel& model : m_chunks.models) m_file.models.push_back(std::move(model.voxels));
        m_file.palette = m_chunks.palette;
        return std::move(m_file);
    }

private:
    void visit(std::int32_t id, const VoxTransform& above, std::string_view name, std::size_t depth) {
        if (depth >= kMaxNodeDepth) throw Fault("the nodes form a loop, or nest " + moreThan(kMaxNodeDepth, "deep"));
        if (++m_visits > kMaxVoxNodes) throw Fault("the file places " + moreThan(kMaxVoxNodes, "nodes"));
        const auto found = m_chunks.nodes.find(id);
        if (found == m_chunks.nodes.end()) throw Fault("node " + std::to_string(id) + " is missing");
        const VoxNode& node = found->second;
        if (node.isHidden || m_chunks.hiddenLayers.contains(node.layer)) return;

        const VoxTransform transform = combined(above, node.transform);
        if (!node.name.empty()) name = node.name;
        for (const std::int32_t child : node.children) visit(child, transform, name, depth + 1);
        if (!node.model) return;

        const auto model = std::size_t(*node.model);
        if (model >= m_chunks.models.size())
            throw Fault("node " + std::to_string(id) + " shows model " + std::to_string(*node.model) +
                        ", which is missing");
        // A model turns about the corner of a voxel, at half its size rounded down.
        const Cell size = m_chunks.models[model].size;
        addPart(model, combined(transform, {.translation = {-(size.x / 2), -(size.y / 2), -(size.z / 2)}}), name);
    }

    void addPart(std::size_t model, const VoxTransform& transform, std::string_view name) {
        const std::size_t count = m_chunks.models[model].voxels.size();
        if (count == 0) return;
        m_voxels += count;
        if (m_voxels > kMaxVoxels) throw Fault("the file places " + moreThan(kMaxVoxels, "voxels"));

        VoxPart part{std::string(name), model, transform.translation, transform.columns, {}};
        // The transform moves corners. On a mirrored axis, a voxel's lower corner becomes its cell's upper one.
        const Cell diagonal = turned(transform, {1, 1, 1});
        for (int i = 0; i < 3; ++i) part.origin[i] += std::min(diagonal[i], 0);
        const Cell a = part.cellOf(m_corners[model].first), b = part.cellOf(m_corners[model].second);
        for (int i = 0; i < 3; ++i) std::tie(part.bounds.minimum[i], part.bounds.maximum[i]) = std::minmax(a[i], b[i]);
        m_file.parts.push_back(std::move(part));
    }

    VoxChunks m_chunks;
    std::vector<std::pair<Voxel, Voxel>> m_corners;
    VoxFile m_file;
    std::size_t m_visits = 0, m_voxels = 0;
};

}  // namespace

VoxFile readVox(std::string_view bytes) {
    return VoxPlacer(readVoxChunks(bytes)).place();
}

VoxFile loadVox(const std::filesystem::path& file) {
    return blamingFile(file, [&] { return readVox(readBytes(file, kMaxModelFileBytes)); });
}

}  // namespace boxwood::io
