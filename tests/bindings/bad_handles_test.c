// Every function that takes a handle, with each kind of bad one.
#include "samples.h"

#include <stdlib.h>

static void refuseWorld(Samples* s, BwWorld bad, const char* cause) {
    REFUSED(bwDestroyWorld(bad), cause);
    CHECK(!bwWorldIsValid(bad));
    REFUSED(bwWorldAdd(bad, &s->collider, NULL), cause);
    REFUSED(bwWorldAddBatch(bad, &s->collider, NULL, 1, &s->id), cause);
    REFUSED(bwWorldRemove(bad, s->id), cause);
    REFUSED(bwWorldRemoveBatch(bad, &s->id, 1), cause);
    REFUSED(bwWorldSetTransform(bad, s->id, &s->matrix), cause);
    REFUSED(bwWorldSetTransforms(bad, &s->id, &s->matrix, 1), cause);
    REFUSED(bwWorldSetPosition(bad, s->id, &s->vector), cause);
    REFUSED(bwWorldSetPositions(bad, &s->id, &s->vector, 1), cause);
    REFUSED(bwWorldSetWorldAABB(bad, s->id, &s->box), cause);
    REFUSED(bwWorldSetWorldAABBs(bad, &s->id, &s->box, 1), cause);
    REFUSED(bwWorldSetLocalAABB(bad, s->id, &s->box), cause);
    REFUSED(bwWorldSetLayers(bad, s->id, 1, NULL), cause);
    REFUSED(bwWorldSetStatic(bad, s->id, true), cause);
    REFUSED(bwWorldSetTrigger(bad, s->id, true), cause);
    REFUSED(bwWorldSetUserData(bad, s->id, 1), cause);
    REFUSED(bwWorldGetSize(bad), cause);
    REFUSED(bwWorldGetColliderIds(bad, &s->id, 1), cause);
    REFUSED(bwWorldContains(bad, s->id), cause);
    REFUSED(bwWorldGetCollider(bad, s->id, &s->collider), cause);
    REFUSED(bwWorldGetTransform(bad, s->id, &s->matrix), cause);
    REFUSED(bwWorldGetUserData(bad, s->id, &s->userData), cause);
    REFUSED(bwWorldGetWorldAABBs(bad, &s->id, &s->box, 1), cause);
    REFUSED(bwWorldUpdate(bad), cause);
    REFUSED(bwWorldGetPairs(bad, &s->count), cause);
    REFUSED(bwWorldGetPairsOf(bad, s->id, &s->count), cause);
    REFUSED(bwWorldGetBegan(bad, &s->count), cause);
    REFUSED(bwWorldGetEnded(bad, &s->count), cause);
    REFUSED(bwWorldGetStats(bad, &s->stats), cause);
    REFUSED(bwWorldRaycast(bad, &s->ray, NULL, &s->hit), cause);
    REFUSED(bwWorldRaycastAny(bad, &s->ray, NULL), cause);
    REFUSED(bwWorldRaycastAll(bad, &s->ray, NULL, &s->hit, 1), cause);
    REFUSED(bwWorldRaycastBatch(bad, &s->ray, 1, NULL, &s->hit), cause);
    REFUSED(bwWorldSweep(bad, &s->sweep, NULL, &s->hit), cause);
    REFUSED(bwWorldSweepAny(bad, &s->sweep, NULL), cause);
    REFUSED(bwWorldSweepAll(bad, &s->sweep, NULL, &s->hit, 1), cause);
    REFUSED(bwWorldSweepBatch(bad, &s->sweep, 1, NULL, &s->hit), cause);
    REFUSED(bwWorldQueryAABB(bad, &s->box, NULL, &s->id, 1), cause);
    REFUSED(bwWorldQuerySphere(bad, &s->sphere, NULL, &s->id, 1), cause);
    REFUSED(bwWorldQueryPoint(bad, &s->vector, NULL, &s->id, 1), cause);
    REFUSED(bwWorldQueryFrustum(bad, &s->frustum, NULL, &s->id, 1), cause);
    REFUSED(bwWorldNearest(bad, &s->vector, NULL, &s->neighbor, 1), cause);
    REFUSED(bwWorldMoveAndSlide(bad, s->id, &s->vector, NULL, NULL, NULL), cause);
    REFUSED(bwWorldTryMove(bad, s->id, &s->vector, NULL, NULL, NULL), cause);
    REFUSED(bwWorldSetOneWay(bad, s->id, &s->vector), cause);
    REFUSED(bwWorldGetOneWay(bad, s->id, &s->vector), cause);
    REFUSED(bwWorldResolveCollision(bad, s->id, NULL), cause);
    REFUSED(bwWorldSetBody(bad, s->id, NULL), cause);
    REFUSED(bwWorldRemoveBody(bad, s->id), cause);
    REFUSED(bwWorldGetBody(bad, s->id, &s->body), cause);
    REFUSED(bwWorldApplyImpulse(bad, s->id, &s->vector), cause);
    REFUSED(bwWorldSetBodyOptions(bad, NULL), cause);
    REFUSED(bwWorldGetBodyOptions(bad, &s->bodyOptions), cause);
    REFUSED(bwWorldStepBodies(bad), cause);
    REFUSED(bwWorldAdvanceBodies(bad, 1, NULL, NULL), cause);
    REFUSED(bwWorldGetStepFraction(bad) != 0, cause);
    REFUSED(bwWorldGetInterpolatedAABBs(bad, &s->id, &s->box, 1), cause);
    REFUSED(bwWorldAddTerrain(bad, s->terrain, 1, NULL), cause);
    REFUSED(bwWorldAddSharedTerrain(bad, s->terrain, 1, NULL), cause);
    REFUSED(bwWorldRemoveTerrain(bad, s->id), cause);
    REFUSED(bwWorldGetTerrain(bad, s->id).value, cause);
    REFUSED(bwWorldGetTerrainIds(bad, &s->id, 1), cause);
    REFUSED(bwWorldQueryTerrain(bad, &s->box, NULL, &s->terrainBox, 1), cause);
    REFUSED(bwWorldSave(bad, &s->bytes, 1), cause);
    REFUSED(bwWorldRestore(bad, &s->bytes, 1), cause);
    REFUSED(bwWorldChecksum(bad), cause);
    REFUSED(bwWorldShiftOrigin(bad, &s->vector), cause);
    REFUSED(bwBoxBatchSubmitWorld(s->batch, bad), cause);
    REFUSED(bwBoxBatchSubmitTerrain(s->batch, bad, &s->box), cause);
}

static void refuseTerrain(Samples* s, BwTerrain bad, const char* cause) {
    REFUSED(bwDestroyTerrain(bad), cause);
    CHECK(!bwTerrainIsValid(bad));
    REFUSED(bwTerrainDefineBlock(bad, 1, &s->box, 1, 1), cause);
    REFUSED(bwTerrainGetBlockBoxes(bad, 1, &s->box, 1), cause);
    REFUSED(bwTerrainSetBlock(bad, &s->cell, 1), cause);
    REFUSED(bwTerrainFill(bad, &s->range, 1), cause);
    REFUSED(bwTerrainGetBlock(bad, &s->cell), cause);
    REFUSED(bwTerrainGetBounds(bad, &s->range), cause);
    REFUSED(bwTerrainGetMemoryUsed(bad), cause);
    REFUSED(bwTerrainGetCellSize(bad) != 0, cause);
    REFUSED(bwTerrainGetOrigin(bad, &s->vector), cause);
    REFUSED(bwTerrainGetCellAt(bad, &s->vector, &s->cell), cause);
    REFUSED(bwTerrainGetCellAABB(bad, &s->cell, &s->box), cause);
    REFUSED(bwTerrainShiftOrigin(bad, &s->vector), cause);
    REFUSED(bwWorldAddTerrain(s->world, bad, 1, NULL), cause);
    REFUSED(bwWorldAddSharedTerrain(s->world, bad, 1, NULL), cause);
}

static void refuseBatch(Samples* s, BwBoxBatch bad, const char* cause) {
    REFUSED(bwDestroyBoxBatch(bad), cause);
    CHECK(!bwBoxBatchIsValid(bad));
    REFUSED(bwBoxBatchSetPalette(bad, NULL), cause);
    REFUSED(bwBoxBatchBeginFrame(bad), cause);
    REFUSED(bwBoxBatchSubmitAABB(bad, &s->box, &s->color), cause);
    REFUSED(bwBoxBatchSubmitWorld(bad, s->world), cause);
    REFUSED(bwBoxBatchSubmitTerrain(bad, s->world, &s->box), cause);
    REFUSED(bwBoxBatchGetInstances(bad, &s->count), cause);
}

static void refuseAll(Samples* s, uint64_t world, uint64_t terrain, uint64_t batch, const char* cause) {
    refuseWorld(s, (BwWorld){world}, cause);
    refuseTerrain(s, (BwTerrain){terrain}, cause);
    refuseBatch(s, (BwBoxBatch){batch}, cause);
}

static void refusedCallsLeaveNothingToRead(Samples* s) {
    s->count = 1;
    s->hit.collider = 1;
    REFUSED(bwWorldGetBegan((BwWorld){0}, &s->count), "null");
    REFUSED(bwWorldRaycast((BwWorld){0}, &s->ray, NULL, &s->hit), "null");
    CHECK(s->count == 0 && s->hit.collider == 0);
}

static void aFullTableRefusesAndRecovers(void) {
    const size_t limit = 1048576;
    BwBoxBatch* batches = malloc(limit * sizeof *batches);
    size_t count = 0;
    while (count < limit && (batches[count] = bwCreateBoxBatch()).value != 0) ++count;
    CHECK(count == limit);
    REFUSED(bwCreateBoxBatch().value, "at most 1,048,576");
    REFUSED(bwCreateWorld(NULL).value, "at most 1,048,576");
    REFUSED(bwCreateTerrain(NULL).value, "at most 1,048,576");
    while (count > 0) CHECK(bwDestroyBoxBatch(batches[--count]));
    CHECK(bwDestroyWorld(bwCreateWorld(NULL)));
    free(batches);
}

void testBadHandles(void) {
    Samples dead = makeSamples(), live = makeSamples();
    refuseAll(&live, 0, 0, 0, "handle is null");
    refuseAll(&live, 1, 2, 3, "handle is stale");
    refuseAll(&live, UINT64_MAX, UINT64_MAX - 1, UINT64_MAX / 2, "handle is stale");
    refuseAll(&live, live.terrain.value, live.batch.value, live.world.value, "another kind");
    refuseAll(&live, live.batch.value, live.world.value, live.terrain.value, "another kind");

    // The new objects take over the entries of the old, and most likely their memory.
    endSamples(&dead);
    for (int round = 0; round < 3; ++round) {
        refuseAll(&live, dead.world.value, dead.terrain.value, dead.batch.value, "handle is stale");
        Samples heirs = makeSamples();
        refuseAll(&live, dead.world.value, dead.terrain.value, dead.batch.value, "handle is stale");
        endSamples(&heirs);
    }
    refusedCallsLeaveNothingToRead(&live);
    endSamples(&live);
    aFullTableRefusesAndRecovers();
}
