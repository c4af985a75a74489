// From the chunks of a `.vox` file to placed models.
#include <boxwood/io/vox.hpp>

#include "io/fault.hpp"
#include "io/text_file.hpp"
#include "io/vox_chunks.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>
#include <tuple>
#include <utility>

namespace boxwood::io {
namespace {

/// Nodes may be shared, so a small file can describe a vast tree.
constexpr std::size_t kMostNodeVisits = 1 << 18, kDeepestGraph = 256;

/// Scattered voxels cost a terrain a chunk each, which is far more than their number suggests.
constexpr std::size_t kMostChunks = 1 << 21;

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
                throw Fault("a node is moved by more than " + std::to_string(kMaxVoxelCoordinate) + " voxels");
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

std::size_t chunksIn(const CellRange& range) {
    const auto chunkOf = [](std::int32_t cell) { return (cell - (cell < 0 ? kChunkSize - 1 : 0)) / kChunkSize; };
    std::size_t count = 1;
    for (int i = 0; i < 3; ++i) count *= std::size_t(chunkOf(range.maximum[i]) - chunkOf(range.minimum[i])) + 1;
    return count;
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
        if (depth > kDeepestGraph)
            throw Fault("the nodes form a loop, or are nested more than " + std::to_string(kDeepestGraph) + " deep");
        if (++m_visits > kMostNodeVisits)
            throw Fault("the file places more than " + std::to_string(kMostNodeVisits) + " nodes");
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
        if (m_voxels > kMaxVoxels) throw Fault("the file places more than " + std::to_string(kMaxVoxels) + " voxels");

        VoxPart part{std::string(name), model, transform.translation, transform.columns, {}};
        // The transform moves corners. On a mirrored axis, a voxel's lower corner becomes its cell's upper one.
        const Cell diagonal = turned(transform, {1, 1, 1});
        for (int i = 0; i < 3; ++i) part.origin[i] += std::min(diagonal[i], 0);
        const Cell a = part.cellOf(m_corners[model].first), b = part.cellOf(m_corners[model].second);
        for (int i = 0; i < 3; ++i) std::tie(part.bounds.minimum[i], part.bounds.maximum[i]) = std::minmax(a[i], b[i]);
        m_terrainChunks += std::min(count, chunksIn(part.bounds));
        if (m_terrainChunks > kMostChunks)
            throw Fault("the file spreads its voxels over more than " + std::to_string(kMostChunks) + " chunks");
        m_file.parts.push_back(std::move(part));
    }

    VoxChunks m_chunks;
    std::vector<std::pair<Voxel, Voxel>> m_corners;
    VoxFile m_file;
    std::size_t m_visits = 0, m_voxels = 0, m_terrainChunks = 0;
};

}  // namespace

VoxFile loadVox(const std::filesystem::path& file) {
    try {
        requireReadable(file);
        refuseLfsPointer(file);
        if (!startsWith(file, "VOX ")) throw Fault(R"(this is no MagicaVoxel file: it does not start with "VOX ")");
        return VoxPlacer(readVoxChunks(readBytes(file))).place();
    } catch (const Fault& fault) {
        throw Error(file, fault.what());
    } catch (const std::bad_alloc&) {
        throw Error(file, kOutOfMemory);
    }
}

}  // namespace boxwood::io
