#include "io/scene/voxel_keys.hpp"

#include <boxwood/io/limits.hpp>
#include <boxwood/io/text.hpp>

#include "io/scene/scene_values.hpp"
#include "io/scene/voxel_budget.hpp"
#include "io/support/fault.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

namespace boxwood::io {
namespace {

constexpr std::uint32_t kStoneColor = 0x8A8F98;

void useVox(SceneTerrain& terrain, std::shared_ptr<const VoxFile> vox, const std::filesystem::path& file) {
    terrain.vox = std::move(vox);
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
    TerrainReader(NamedFiles& named, Scene& scene) : m_named(named), m_scene(scene) {}

    void read(const JsonValue& value) {
        const JsonFields entry(value, "a grid of voxels");
        entry.allowOnly({"name", "file", "blocks", "position", "cellSize", "layers", "collidesWith"});
        const auto file = entry.find("file"), blocks = entry.find("blocks");
        if (!file && !blocks) entry.refuse(R"(needs a "file" or "blocks")");

        m_budget.addTerrain(value.line);
        SceneTerrain& terrain = m_scene.terrains.emplace_back();
        terrain.colors.resize(1);
        if (file) readFile(*file, terrain);
        if (const auto field = entry.find("name")) terrain.name = readName(*field);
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
        const std::filesystem::path file = readFilePath(field, m_scene.files.front());
        useVox(terrain, readNamed(field, [&] { return m_named.vox(file); }), file);
        m_budget.add(*terrain.vox, field.value->line);
    }

    void readFill(const JsonValue& value, SceneTerrain& terrain) {
        const JsonFields fields(value, "a range of blocks");
        fields.allowOnly({"from", "to", "color"});
        const auto last = fields.find("to"), colorField = fields.find("color");
        const Cell from = readCell(fields.require("from")), to = last ? readCell(*last) : from;
        CellRange range;
        for (int axis = 0; axis < 3; ++axis) {
            range.minimum[axis] = std::min(from[axis], to[axis]);
            range.maximum[axis] = std::max(from[axis], to[axis]);
        }
        m_budget.add(range, value.line);

        const std::uint32_t color = colorField ? readColor(*colorField) : kStoneColor;
        const auto [known, isNew] = m_blockOfColor.try_emplace(color, Block(terrain.colors.size()));
        if (known->second > kMaxBlock) fields.refuse("makes " + moreThan(kMaxBlock, "colours"));
        if (isNew)
            terrain.colors.push_back(Vec3{float(color >> 16), float(color >> 8 & 255), float(color & 255)} / 255);
        terrain.fills.push_back({range, known->second});
    }

    NamedFiles& m_named;
    Scene& m_scene;
    std::map<std::uint32_t, Block> m_blockOfColor;
    VoxelBudget m_budget;
};

}  // namespace

void readTerrains(const JsonField& field, NamedFiles& named, Scene& scene) {
    TerrainReader reader(named, scene);
    for (const JsonValue& entry : field.list()) reader.read(entry);
}

Scene sceneOfVox(VoxFile vox, const std::filesystem::path& file) {
    VoxelBudget().add(vox, 0);
    Scene scene;
    scene.files = {file};
    useVox(scene.terrains.emplace_back(), std::make_shared<const VoxFile>(std::move(vox)), file);
    return scene;
}

}  // namespace boxwood::io
