#include "io/voxel_keys.hpp"

#include <boxwood/io/text.hpp>

#include "io/fault.hpp"
#include "io/scene_values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

namespace boxwood::io {
namespace {

constexpr std::uint32_t kStoneColor = 0x8A8F98;

void useVox(SceneTerrain& terrain, const std::filesystem::path& file) {
    terrain.vox = std::make_shared<const VoxFile>(loadVox(file));
    terrain.name = pathText(file.stem());
    terrain.colors.assign(terrain.vox->palette.begin(), terrain.vox->palette.end());
}

Cell readCell(const JsonField& field) {
    const Vec3 numbers = field.vec3();
    Cell cell;
    for (int axis = 0; axis < 3; ++axis) {
        if (numbers[axis] != std::floor(numbers[axis]) || std::abs(numbers[axis]) > float(kMaxVoxelCoordinate))
            field.refuse("takes whole numbers, up to " + std::to_string(kMaxVoxelCoordinate) + " in size");
        cell[axis] = std::int32_t(numbers[axis]);
    }
    return cell;
}

std::uint32_t readColor(const JsonField& field) {
    const std::string& text = field.text();
    std::uint32_t color = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, color, 16).ptr != end)
        field.refuse(R"(must be six hex digits, such as "#5a9e3c")");
    return color;
}

class TerrainReader {
public:
    explicit TerrainReader(Scene& scene) : m_scene(scene) {}

    void read(const JsonValue& value) {
        const JsonFields entry(value, "a grid of voxels");
        entry.allowOnly({"name", "file", "blocks", "position", "cellSize", "layers", "collidesWith"});
        const auto file = entry.find("file"), blocks = entry.find("blocks");
        if (!file && !blocks) entry.refuse(R"(needs a "file" or "blocks")");

        SceneTerrain& terrain = m_scene.terrains.emplace_back();
        terrain.colors.resize(1);
        if (file) readFile(*file, terrain);
        if (const auto field = entry.find("name")) terrain.name = field->text();
        if (const auto field = entry.find("position")) terrain.origin = readVector(*field);
        readNumber(entry, "cellSize", 1e-9f, 1e9f, terrain.cellSize);
        if (const auto field = entry.find("layers")) terrain.layerMask = readLayers(*field);
        if (const auto field = entry.find("collidesWith")) terrain.collidesWith = readLayers(*field);
        m_blockOfColor.clear();
        if (blocks)
            for (const JsonValue& fill : blocks->list()) readFill(fill, terrain);
        const AABB box = terrain.bounds();
        if (!box.isEmpty() && !(isWithin(box.minimum, kMaxCoordinate) && isWithin(box.maximum, kMaxCoordinate)))
            entry.refuse("is out of range: coordinates go up to " + numberText(kMaxCoordinate));
    }

private:
    void readFile(const JsonField& field, SceneTerrain& terrain) {
        const std::filesystem::path file = readPath(field, m_scene.files.front());
        try {
            useVox(terrain, file);
        } catch (const Error& error) {
            throw Fault(error.what(), field.value->line);
        }
        m_scene.files.push_back(file);
        for (const VoxPart& part : terrain.vox->parts) count(terrain.vox->models[part.model].size(), *field.value);
    }

    void readFill(const JsonValue& value, SceneTerrain& terrain) {
        const JsonFields fields(value, "a range of blocks");
        fields.allowOnly({"from", "to", "color"});
        const auto last = fields.find("to"), colorField = fields.find("color");
        const Cell from = readCell(fields.require("from")), to = last ? readCell(*last) : from;
        CellRange range;
        std::uint64_t cells = 1;
        for (int axis = 0; axis < 3; ++axis) {
            range.minimum[axis] = std::min(from[axis], to[axis]);
            range.maximum[axis] = std::max(from[axis], to[axis]);
            cells *= std::uint64_t(std::abs(to[axis] - from[axis])) + 1;
        }
        count(cells, value);

        const std::uint32_t color = colorField ? readColor(*colorField) : kStoneColor;
        const auto [known, isNew] = m_blockOfColor.try_emplace(color, Block(terrain.colors.size()));
        if (known->second > kMaxBlock) fields.refuse("makes more than " + std::to_string(kMaxBlock) + " colours");
        if (isNew)
            terrain.colors.push_back(Vec3{float(color >> 16), float(color >> 8 & 255), float(color & 255)} / 255);
        terrain.fills.push_back({range, known->second});
    }

    void count(std::uint64_t voxels, const JsonValue& place) {
        m_voxels += voxels;
        if (m_voxels > kMaxVoxels)
            throw Fault("the scene places more than " + std::to_string(kMaxVoxels) + " voxels", place.line);
    }

    Scene& m_scene;
    std::map<std::uint32_t, Block> m_blockOfColor;
    std::uint64_t m_voxels = 0;
};

}  // namespace

void readTerrains(const JsonField& field, Scene& scene) {
    TerrainReader reader(scene);
    for (const JsonValue& entry : field.list()) reader.read(entry);
}

Scene sceneOfVox(const std::filesystem::path& file) {
    Scene scene;
    scene.files = {file};
    useVox(scene.terrains.emplace_back(), file);
    return scene;
}

}  // namespace boxwood::io
