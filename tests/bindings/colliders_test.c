#include "check.h"

#include <stdlib.h>

static bool isAt(BwWorld world, BwColliderId id, BwAABB expected) {
    BwAABB box;
    return bwWorldGetWorldAABBs(world, &id, &box, 1) && isBox(box, expected);
}

static void eachSetterChangesItsMember(BwWorld world) {
    const BwColliderId id = addBox(world, cubeAt(0, 0, 0));
    const uint32_t meets = BW_LAYER_TERRAIN | BW_LAYER_TRIGGER;
    BwMat4 transform = bwIdentity();
    transform.elements[0] = 2;
    CHECK(bwWorldSetTransform(world, id, &transform) && isAt(world, id, (BwAABB){{0, 0, 0}, {2, 1, 1}}));
    CHECK(bwWorldSetPosition(world, id, &(BwVec3){5, 0, 0}) && isAt(world, id, (BwAABB){{5, 0, 0}, {7, 1, 1}}));
    CHECK(bwWorldGetTransform(world, id, &transform) && transform.elements[0] == 2 && transform.elements[12] == 5);
    CHECK(bwWorldSetLocalAABB(world, id, &(BwAABB){{0, 0, 0}, {2, 2, 2}}));
    CHECK(bwWorldSetLayers(world, id, BW_LAYER_PLAYER, &meets));
    CHECK(bwWorldSetTrigger(world, id, true) && bwWorldSetUserData(world, id, UINT64_MAX - 1));

    BwBoxCollider got;
    CHECK(bwWorldGetCollider(world, id, &got) && got.isTrigger && !got.isStatic && got.userData == UINT64_MAX - 1);
    CHECK(isBox(got.localAABB, (BwAABB){{0, 0, 0}, {2, 2, 2}}) && isBox(got.worldAABB, (BwAABB){{5, 0, 0}, {9, 2, 2}}));
    CHECK(got.layerMask == BW_LAYER_PLAYER && got.hasCollidesWith && got.collidesWith == meets);
    CHECK(bwWorldSetLayers(world, id, BW_LAYER_DEFAULT, NULL) && bwWorldSetStatic(world, id, true));
    CHECK(bwWorldGetCollider(world, id, &got) && got.isStatic && !got.hasCollidesWith);
    CHECK(bwWorldSetWorldAABB(world, id, &(BwAABB){{1, 1, 1}, {2, 2, 2}}) && isAt(world, id, cubeAt(1, 1, 1)));

    CHECK(bwWorldContains(world, id) && bwWorldRemove(world, id));
    CHECK(!bwWorldContains(world, id));
    CHECK(!bwWorldGetCollider(world, id, &got));
    CHECK(isAt(world, id, bwEmptyAABB()));
}

static void batchesMoveMany(BwWorld world) {
    BwBoxCollider colliders[2] = {bwDefaultBoxCollider(), bwDefaultBoxCollider()};
    BwMat4 transforms[2] = {bwIdentity(), bwIdentity()};
    BwColliderId ids[2], listed[2];
    colliders[0].localAABB = colliders[1].localAABB = cubeAt(0, 0, 0);
    transforms[1].elements[13] = 4;
    CHECK(bwWorldAddBatch(world, colliders, transforms, 2, ids) && isAt(world, ids[1], cubeAt(0, 4, 0)));
    CHECK(bwWorldGetColliderIds(world, listed, 2) == 2 && listed[0] == ids[0] && listed[1] == ids[1]);
    CHECK(bwWorldSetPositions(world, ids, (BwVec3[]){{1, 0, 0}, {2, 0, 0}}, 2) && isAt(world, ids[1], cubeAt(2, 0, 0)));
    CHECK(bwWorldSetTransforms(world, ids, transforms, 2) && isAt(world, ids[1], cubeAt(0, 4, 0)));
    CHECK(bwWorldSetWorldAABBs(world, ids, (BwAABB[]){cubeAt(7, 0, 0), cubeAt(8, 0, 0)}, 2));
    CHECK(isAt(world, ids[0], cubeAt(7, 0, 0)) && isAt(world, ids[1], cubeAt(8, 0, 0)));
    CHECK(bwWorldGetSize(world) == 2 && bwWorldRemoveBatch(world, ids, 2) && bwWorldGetSize(world) == 0);

    CHECK(bwWorldAddBatch(world, NULL, NULL, 0, NULL) && bwWorldRemoveBatch(world, NULL, 0));
    CHECK(bwWorldSetWorldAABBs(world, NULL, NULL, 0) && bwWorldSetPositions(world, NULL, NULL, 0));
}

static void pairsBeginAndEnd(BwWorld world) {
    const BwColliderId a = addBox(world, cubeAt(0, 0, 0)), b = addBox(world, cubeAt(1, 0, 0));
    size_t count;
    CHECK(bwWorldSetUserData(world, b, 7) && bwWorldUpdate(world));
    const BwPair* pairs = bwWorldGetBegan(world, &count);
    CHECK(count == 1 && pairs[0].a == a && pairs[0].b == b);
    CHECK(bwWorldGetPairs(world, &count)[0].b == b && count == 1);
    CHECK(bwWorldGetPairsOf(world, b, &count)[0].a == a && count == 1);

    BwWorldStats stats;
    CHECK(bwWorldGetStats(world, &stats) && stats.colliders == 2 && stats.pairs == 1 && stats.began == 1);
    CHECK(stats.ended == 0 && stats.awake == 2 && stats.threads == 1 && stats.instructionSet[0] != '\0');

    uint64_t userData;
    CHECK(bwWorldRemove(world, b) && bwWorldUpdate(world));
    CHECK(bwWorldGetEnded(world, &count)[0].b == b && count == 1);
    CHECK(bwWorldGetUserData(world, b, &userData) && userData == 7);
}

static void aSnapshotIsWrittenWholeOrNotAtAll(BwWorld world) {
    const BwColliderId id = addBox(world, cubeAt(0, 0, 0));
    const uint64_t checksum = bwWorldChecksum(world);
    const size_t size = bwWorldSave(world, NULL, 0);
    unsigned char* bytes = calloc(size, 1);
    CHECK(bwWorldSave(world, bytes, size - 1) == size && bytes[0] == 0);
    CHECK(bwWorldSave(world, bytes, size) == size && bytes[0] != 0);

    CHECK(bwWorldShiftOrigin(world, &(BwVec3){8, 0, 0}) && isAt(world, id, cubeAt(-8, 0, 0)));
    REFUSED(bwWorldRestore(world, bytes, size - 1), "cut");
    CHECK(bwWorldChecksum(world) != checksum);
    CHECK(bwWorldRestore(world, bytes, size) && bwWorldChecksum(world) == checksum);
    free(bytes);
}

static void tooManyPairsAreRefused(void) {
    BwWorldOptions options = bwDefaultWorldOptions();
    options.maxPairs = 2;
    const BwWorld world = bwCreateWorld(&options);
    for (int i = 0; i < 3; ++i) addBox(world, cubeAt(0, 0, 0));
    REFUSED(bwWorldUpdate(world), "more than 2");
    CHECK(bwDestroyWorld(world));
}

static void runBackwards(void* context, uint32_t count, BwJob job, void* jobContext) {
    ++*(int*)context;
    while (count > 0) job(jobContext, --count);
}

static void theGamesJobSystemDoesTheWork(void) {
    int runs = 0;
    BwWorldOptions options = bwDefaultWorldOptions();
    options.jobSystem = &(BwJobSystem){runBackwards, &runs, 4};
    const BwWorld world = bwCreateWorld(&options);
    size_t count;
    for (int i = 0; i < 20000; ++i) addBox(world, cubeAt((float)i, 0, 0));
    CHECK(bwWorldUpdate(world) && bwWorldGetPairs(world, &count) && count == 19999 && runs > 0);
    CHECK(bwDestroyWorld(world));
}

void testColliders(void) {
    void (*const tests[])(BwWorld) = {eachSetterChangesItsMember, batchesMoveMany, pairsBeginAndEnd,
                                      aSnapshotIsWrittenWholeOrNotAtAll};
    for (size_t i = 0; i < sizeof tests / sizeof *tests; ++i) {
        const BwWorld world = bwCreateWorld(NULL);
        tests[i](world);
        CHECK(bwWorldIsValid(world) && bwDestroyWorld(world));
    }
    tooManyPairsAreRefused();
    theGamesJobSystemDoesTheWork();
}
