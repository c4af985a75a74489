#include "io/vox/vox_chunks.hpp"

#include "io/support/fault.hpp"
#include "io/support/little_endian.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace boxwood::io {
namespace {

constexpr std::size_t kChunkHeaderBytes = 12;
constexpr std::int32_t kLongestModelSide = 256;

using VoxAttributes = std::map<std::string_view, std::string_view>;

/// The content of one chunk, read from its start.
class ChunkReader {
public:
    ChunkReader(std::string_view id, std::size_t offset, std::string_view content)
        : m_id(id), m_offset(offset), m_rest(content) {}

    std::string_view id() const { return m_id; }

    std::string_view take(std::size_t size) {
        if (size > m_rest.size()) refuse("ends too soon");
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return taken;
    }

    std::int32_t integer() { return std::int32_t(littleEndian(take(4))); }

    /// Of items that follow, each at least `itemBytes` long.
    std::size_t count(std::size_t itemBytes) {
        const std::uint64_t count = littleEndian(take(4));
        if (count > m_rest.size() / itemBytes)
            refuse("has a count of " + std::to_string(count) + ", which is more than it holds");
        return std::size_t(count);
    }

    VoxAttributes attributes() {
        VoxAttributes attributes;
        for (std::size_t left = count(8); left > 0; --left) {
            const std::string_view key = take(count(1));
            attributes[key] = take(count(1));
        }
        return attributes;
    }

    /// An attribute that is `Count` whole numbers with spaces between them. Zeros if it is absent.
    template <std::size_t Count>
    std::array<std::int32_t, Count> numbers(const VoxAttributes& attributes, std::string_view key) const {
        std::array<std::int32_t, Count> numbers{};
        const auto found = attributes.find(key);
        if (found == attributes.end()) return numbers;
        std::string_view text = found->second;
        bool isSound = true;
        for (std::int32_t& number : numbers) {
            text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
            const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
            isSound = isSound && error == std::errc{};
            text.remove_prefix(std::size_t(end - text.data()));
        }
        if (!isSound || text.find_first_not_of(' ') != std::string_view::npos)
            refuse("has the bad " + std::string(key) + " " + inQuotes(found->second));
        return numbers;
    }

    [[noreturn]] void refuse(const std::string& complaint) const {
        throw Fault("the " + inQuotes(m_id) + " chunk at byte " + std::to_string(m_offset) + " " + complaint);
    }

private:
    std::string_view m_id;
    std::size_t m_offset;
    std::string_view m_rest;
};

/// The format's own: a cube of colours without its black corner, then ramps of red, green, blue and grey.
std::array<Vec3, 256> defaultVoxPalette() {
    std::array<Vec3, 256> palette{};
    std::size_t next = 1;
    for (int i = 215; i > 0; --i) {
        const int red = i / 36, green = i / 6 % 6, blue = i % 6;
        palette[next++] = Vec3{float(red), float(green), float(blue)} / 5;
    }
    for (const Vec3 hue : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}, Vec3{1, 1, 1}})
        for (int level = 14; level > 0; --level)
            if (level % 3 != 0) palette[next++] = hue * (float(level) / 15);
    return palette;
}

void readVoxPalette(ChunkReader& chunk, std::array<Vec3, 256>& palette) {
    for (std::size_t i = 1; i < palette.size(); ++i) {
        const std::string_view color = chunk.take(4);
        for (int channel = 0; channel < 3; ++channel)
            palette[i][channel] = float(std::uint8_t(color[std::size_t(channel)])) / 255;
    }
}

Cell readModelSize(ChunkReader& chunk) {
    const Cell size{chunk.integer(), chunk.integer(), chunk.integer()};
    for (int axis = 0; axis < 3; ++axis) {
        if (size[axis] < 0 || size[axis] > kLongestModelSide)
            chunk.refuse("gives a model a side of " + std::to_string(size[axis]) + "; a side is from 0 to " +
                         std::to_string(kLongestModelSide));
    }
    return size;
}

void readVoxels(ChunkReader& chunk, VoxModel& model) {
    const Cell size = model.size;
    const std::size_t count = chunk.count(4);
    model.voxels.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        const std::string_view bytes = chunk.take(4);
        const auto byte = [&](std::size_t at) { return std::uint8_t(bytes[at]); };
        const Voxel voxel{byte(0), byte(1), byte(2), byte(3)};
        if (voxel.x >= size.x || voxel.y >= size.y || voxel.z >= size.z)
            chunk.refuse("has a voxel outside the size of its model");
        if (voxel.color != 0) model.voxels.push_back(voxel);
    }
}

/// Two bits each give the column that rows 0 and 1 use, and three more give the signs of the rows.
std::array<Cell, 3> unpackRotation(const ChunkReader& chunk, std::int32_t bits) {
    const int first = bits & 3, second = bits >> 2 & 3;
    if (bits < 0 || bits > 127 || first == 3 || second == 3 || first == second)
        chunk.refuse("has the rotation " + std::to_string(bits) + ", which is none");
    std::array<Cell, 3> columns{};
    int row = 0;
    for (const int column : {first, second, 3 - first - second}) {
        columns[std::size_t(column)][row] = (bits >> (4 + row) & 1) != 0 ? -1 : 1;
        ++row;
    }
    return columns;
}

/// Keeps the choice of the earliest frame, since frames may be stored in any order.
class EarliestFrame {
public:
    bool takes(const ChunkReader& chunk, const VoxAttributes& attributes) {
        const std::int32_t frame = chunk.numbers<1>(attributes, "_f")[0];
        if (m_frame && *m_frame <= frame) return false;
        m_frame = frame;
        return true;
    }

private:
    std::optional<std::int32_t> m_frame;
};

void readTransformNode(ChunkReader& chunk, VoxNode& node) {
    node.children = {chunk.integer()};
    chunk.integer();  // Reserved.
    node.layer = chunk.integer();
    EarliestFrame earliest;
    for (std::size_t left = chunk.count(4); left > 0; --left) {
        const VoxAttributes frame = chunk.attributes();
        if (!earliest.takes(chunk, frame)) continue;
        const auto [x, y, z] = chunk.numbers<3>(frame, "_t");
        node.transform = {.translation = {x, y, z}};
        if (frame.contains("_r")) node.transform.columns = unpackRotation(chunk, chunk.numbers<1>(frame, "_r")[0]);
    }
}

void readShapeNode(ChunkReader& chunk, VoxNode& node) {
    EarliestFrame earliest;
    for (std::size_t left = chunk.count(8); left > 0; --left) {
        const std::int32_t model = chunk.integer();
        if (earliest.takes(chunk, chunk.attributes())) node.model = model;
    }
}

void readVoxNode(ChunkReader& chunk, std::map<std::int32_t, VoxNode>& nodes) {
    const auto [entry, isNew] = nodes.try_emplace(chunk.integer());
    if (!isNew) chunk.refuse("repeats node " + std::to_string(entry->first));
    VoxNode& node = entry->second;
    VoxAttributes attributes = chunk.attributes();
    // Each copy of a model gets the name, so a long one must not multiply.
    constexpr std::size_t kLongestName = 255;
    node.name = attributes["_name"].substr(0, kLongestName);
    node.isHidden = attributes["_hidden"] == "1";
    if (chunk.id() == "nTRN") return readTransformNode(chunk, node);
    if (chunk.id() == "nSHP") return readShapeNode(chunk, node);
    node.children.resize(chunk.count(4));
    for (std::int32_t& child : node.children) child = chunk.integer();
}

struct ChunkPlace {
    ChunkReader content;
    std::size_t firstChild, end;
};

/// `bytes` ends where the chunk's parent does.
ChunkPlace chunkAt(std::string_view bytes, std::size_t offset, std::string_view parent) {
    const std::string_view rest = bytes.substr(offset);
    const auto sizeAt = [&](std::size_t at) { return littleEndian(rest.substr(std::min(at, rest.size()), 4)); };
    const std::uint64_t content = sizeAt(4), whole = kChunkHeaderBytes + content + sizeAt(8);
    if (whole > rest.size())
        throw Fault("the file is cut short or damaged: the chunk at byte " + std::to_string(offset) +
                    " runs past the end of " + std::string(parent));
    return {{rest.substr(0, 4), offset, rest.substr(kChunkHeaderBytes, std::size_t(content))},
            offset + kChunkHeaderBytes + std::size_t(content),
            offset + std::size_t(whole)};
}

}  // namespace

VoxChunks readVoxChunks(std::string_view bytes) {
    if (!bytes.starts_with("VOX ")) throw Fault(R"(this is no MagicaVoxel file: it does not start with "VOX ")");
    // Versions 150 and 200 differ only in which chunks they have, so the number is not looked at.
    constexpr std::size_t kFileHeaderBytes = 8;
    if (bytes.size() < kFileHeaderBytes) throw Fault("the file is cut short");
    const ChunkPlace root = chunkAt(bytes, kFileHeaderBytes, "the file");
    if (root.content.id() != "MAIN") root.content.refuse(R"(should be "MAIN")");

    VoxChunks chunks;
    chunks.palette = defaultVoxPalette();
    bool awaitsVoxels = false;
    for (std::size_t offset = root.firstChild; offset < root.end;) {
        ChunkPlace place = chunkAt(bytes.substr(0, root.end), offset, R"("MAIN")");
        offset = place.end;
        ChunkReader& chunk = place.content;
        const std::string_view id = chunk.id();
        if (id == "SIZE") {
            if (awaitsVoxels) chunk.refuse(R"(follows a "SIZE" that has no "XYZI")");
            chunks.models.push_back({readModelSize(chunk), {}});
            awaitsVoxels = true;
        } else if (id == "XYZI") {
            if (!awaitsVoxels) chunk.refuse(R"(has no "SIZE" before it)");
            readVoxels(chunk, chunks.models.back());
            awaitsVoxels = false;
        } else if (id == "nTRN" || id == "nGRP" || id == "nSHP") {
            readVoxNode(chunk, chunks.nodes);
        } else if (id == "LAYR") {
            const std::int32_t layer = chunk.integer();
            if (chunk.attributes()["_hidden"] == "1") chunks.hiddenLayers.insert(layer);
        } else if (id == "RGBA") {
            readVoxPalette(chunk, chunks.palette);
        } else if (id == "PACK") {
            chunks.isPack = true;
        }
    }
    if (awaitsVoxels) throw Fault(R"(the last "SIZE" chunk has no "XYZI")");
    if (chunks.models.empty()) throw Fault("the file holds no models");
    return chunks;
}

}  // namespace boxwood::io
