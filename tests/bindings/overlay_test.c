#include "check.h"

void testOverlay(void) {
    const BwWorld world = bwCreateWorld(NULL);
    const BwTerrain terrain = bwCreateTerrain(NULL);
    const BwBoxBatch batch = bwCreateBoxBatch();
    const BwAABB region = {{0, 0, 0}, {8, 4, 2}};
    addBox(world, cubeAt(2, 0, 0));
    CHECK(bwTerrainSetBlock(terrain, &(BwCell){5, 0, 0}, 1) && bwWorldAddTerrain(world, terrain, BW_ALL_LAYERS, NULL));

    BwPalette palette = bwDefaultPalette();
    palette.defaultColor.x = 0.75f;
    CHECK(bwBoxBatchSetPalette(batch, &palette) && bwBoxBatchSubmitAABB(batch, &region, &(BwVec4){1, 0, 0, 0.5f}));
    CHECK(bwBoxBatchSubmitWorld(batch, world) && bwBoxBatchSubmitTerrain(batch, world, &region));

    size_t count;
    const BwBoxInstance* boxes = bwBoxBatchGetInstances(batch, &count);
    CHECK(count == 3 && boxes[0].center.x == 4 && boxes[0].extents.y == 2 && boxes[0].color.w == 0.5f);
    CHECK(boxes[1].center.x == 2.5f && boxes[1].color.x == 0.75f);
    CHECK(boxes[2].center.x == 5.5f && boxes[2].color.z == palette.staticColor.z);
    CHECK(bwBoxBatchBeginFrame(batch));
    bwBoxBatchGetInstances(batch, &count);
    CHECK(count == 0);

    for (int i = 0; i < 24; i += 2) {
        const BwVec3 a = bwBoxCorners()[bwBoxLineIndices()[i]], b = bwBoxCorners()[bwBoxLineIndices()[i + 1]];
        CHECK((a.x != b.x) + (a.y != b.y) + (a.z != b.z) == 1);
    }
    CHECK(bwBoxBatchIsValid(batch) && bwDestroyBoxBatch(batch) && bwDestroyWorld(world) && bwDestroyTerrain(terrain));
}
