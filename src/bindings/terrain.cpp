// A terrain on its own.
#include "bindings/conversions.hpp"
#include "bindings/lists.hpp"
#include "bindings/objects.hpp"

using namespace boxwood;
using namespace boxwood::bindings;

namespace {

class LentBlocks final : public BlockSource {
public:
    explicit LentBlocks(const BwBlockSource& source) : m_source(source) {}

    CellRange bounds() const override {
        CellRange range;
        callGame([&] { m_source.getBounds(m_source.context, twins(&range)); });
        return range;
    }

    Block block(Cell cell) const override {
        Block found = kAir;
        readBlocks({cell, cell}, {&found, 1});
        return found;
    }

    void readBlocks(const CellRange& range, std::span<Block> blocks) const override {
        callGame([&] { m_source.readBlocks(m_source.context, twins(&range), blocks.data()); });
    }

    bool isAllAir(const CellRange& range) const override {
        bool isAir = false;
        if (m_source.isAllAir) callGame([&] { isAir = m_source.isAllAir(m_source.context, twins(&range)); });
        return isAir;
    }

private:
    BwBlockSource m_source;
};

template <class Body>
auto withTerrain(const char* name, BwTerrain handle, Body body) {
    return callOn<TerrainObject>(name, handle.value, [&](TerrainObject& object) { return body(*object.voxels); });
}

}  // namespace

BwTerrainOptions bwDefaultTerrainOptions() {
    const VoxelOptions options;
    return {.cellSize = options.cellSize, .origin = twin(options.origin), .source = nullptr};
}

BwTerrain bwCreateTerrain(const BwTerrainOptions* options) {
    return call(__func__, [&]() -> BwTerrain {
        const BwTerrainOptions chosen = options ? *options : bwDefaultTerrainOptions();
        if (chosen.source && !(chosen.source->getBounds && chosen.source->readBlocks)) {
            refuse("the source's getBounds or readBlocks", "is null");
            return {};
        }
        auto object = std::make_unique<TerrainObject>();
        if (chosen.source) object->source = std::make_unique<LentBlocks>(*chosen.source);
        object->owned = std::make_unique<VoxelTerrain>(VoxelOptions{.cellSize = chosen.cellSize,
                                                                    .origin = twin(chosen.origin),
                                                                    .source = object->source.get(),
                                                                    .onError = refuseAsCoreDoes});
        object->voxels = object->owned.get();
        return {isRefused() ? 0 : publish(std::move(object))};
    });
}

bool bwDestroyTerrain(BwTerrain terrain) {
    return callOn<TerrainObject>(__func__, terrain.value, [&](TerrainObject& object) {
        if (object.holders != 0)
            return refuse("a world still holds the terrain:", "remove it, or destroy the world, first");
        return destroy(terrain.value, object);
    });
}

bool bwTerrainIsValid(BwTerrain terrain) {
    return isOpen<TerrainObject>(__func__, terrain.value);
}

bool bwTerrainDefineBlock(BwTerrain terrain, BwBlock block, const BwAABB* boxes, size_t count, uint32_t layerMask) {
    return withTerrain(__func__, terrain, [&](VoxelTerrain& t) {
        return given("boxes", boxes, count) && t.defineBlock(block, twins(boxes, count), layerMask);
    });
}

size_t bwTerrainGetBlockBoxes(BwTerrain terrain, BwBlock block, BwAABB* boxes, size_t capacity) {
    return withTerrain(__func__, terrain, [&](const VoxelTerrain& t) {
        return given("boxes", boxes, capacity) ? copyOut(t.boxesOf(block), boxes, capacity) : 0;
    });
}

bool bwTerrainSetBlock(BwTerrain terrain, const BwCell* cell, BwBlock block) {
    return withTerrain(__func__, terrain,
                       [&](VoxelTerrain& t) { return given("cell", cell) && t.setBlock(twin(*cell), block); });
}

bool bwTerrainFill(BwTerrain terrain, const BwCellRange* range, BwBlock block) {
    return withTerrain(__func__, terrain,
                       [&](VoxelTerrain& t) { return given("range", range) && t.fill(twin(*range), block); });
}

BwBlock bwTerrainGetBlock(BwTerrain terrain, const BwCell* cell) {
    return withTerrain(__func__, terrain,
                       [&](const VoxelTerrain& t) { return given("cell", cell) ? t.block(twin(*cell)) : kAir; });
}

bool bwTerrainGetBounds(BwTerrain terrain, BwCellRange* bounds) {
    return withTerrain(__func__, terrain, [&](const VoxelTerrain& t) { return answer(t.bounds(), "bounds", bounds); });
}

size_t bwTerrainGetMemoryUsed(BwTerrain terrain) {
    return withTerrain(__func__, terrain, [](const VoxelTerrain& t) { return t.memoryUsed(); });
}

float bwTerrainGetCellSize(BwTerrain terrain) {
    return withTerrain(__func__, terrain, [](const VoxelTerrain& t) { return t.cellSize(); });
}

bool bwTerrainGetOrigin(BwTerrain terrain, BwVec3* origin) {
    return withTerrain(__func__, terrain, [&](const VoxelTerrain& t) { return answer(t.origin(), "origin", origin); });
}

bool bwTerrainGetCellAt(BwTerrain terrain, const BwVec3* point, BwCell* cell) {
    return withTerrain(__func__, terrain, [&](const VoxelTerrain& t) {
        if (!given("point", point)) return false;
        if (!isFinite(twin(*point))) return refuse("the point", "has a NaN or an infinity");
        return answer(t.cellAt(twin(*point)), "cell", cell);
    });
}

bool bwTerrainGetCellAABB(BwTerrain terrain, const BwCell* cell, BwAABB* box) {
    return withTerrain(__func__, terrain, [&](const VoxelTerrain& t) {
        return given("cell", cell) && answer(t.boxOf(twin(*cell)), "box", box);
    });
}

bool bwTerrainShiftOrigin(BwTerrain terrain, const BwVec3* origin) {
    return withTerrain(__func__, terrain,
                       [&](VoxelTerrain& t) { return given("origin", origin) && t.shiftOrigin(twin(*origin)); });
}
