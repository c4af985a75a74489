// Every pointer that must not be null, and the other arguments that can be wrong.
#include "samples.h"

#include <math.h>
#include <string.h>

static void nullGeometry(Samples* s) {
    REFUSED(bwComposeTransform(NULL, NULL, NULL, NULL), ": transform is null");
    REFUSED(bwTransformAABB(NULL, &s->matrix, &s->box), ": local is null");
    REFUSED(bwTransformAABB(&s->box, NULL, &s->box), ": transform is null");
    REFUSED(bwTransformAABB(&s->box, &s->matrix, NULL), ": result is null");
    REFUSED(bwAABBFromVertices(NULL, 1, 0, &s->box), ": positions is null");
    REFUSED(bwAABBFromVertices(&s->bytes, 1, 0, NULL), ": result is null");
    REFUSED(bwAABBMerge(NULL, &s->box, &s->box), ": a is null");
    REFUSED(bwAABBMerge(&s->box, NULL, &s->box), ": b is null");
    REFUSED(bwAABBMerge(&s->box, &s->box, NULL), ": result is null");
    REFUSED(bwAABBIntersects(NULL, &s->box), ": a is null");
    REFUSED(bwAABBIntersects(&s->box, NULL), ": b is null");
    REFUSED(bwAABBOverlaps(NULL, &s->box), ": a is null");
    REFUSED(bwAABBOverlaps(&s->box, NULL), ": b is null");
    REFUSED(bwAABBRaycast(NULL, &s->ray, NULL), ": target is null");
    REFUSED(bwAABBRaycast(&s->box, NULL, NULL), ": ray is null");
    REFUSED(bwAABBSweep(NULL, &s->sweep, NULL), ": target is null");
    REFUSED(bwAABBSweep(&s->box, NULL, NULL), ": sweep is null");
    REFUSED(bwAABBScreenSize(NULL, &s->matrix, 1, 1) != 0, ": box is null");
    REFUSED(bwAABBScreenSize(&s->box, NULL, 1, 1) != 0, ": viewProjection is null");
    REFUSED(bwFrustumCull(NULL, &s->box, 1, &s->index, 1), ": frustum is null");
    REFUSED(bwFrustumCull(&s->frustum, NULL, 1, &s->index, 1), ": boxes is null");
    REFUSED(bwFrustumCull(&s->frustum, &s->box, 1, NULL, 1), ": visible is null");
    REFUSED(bwResolveCollision(NULL, &s->collider), ": a is null");
    REFUSED(bwResolveCollision(&s->collider, NULL), ": b is null");
}

static void nullInAWorld(Samples* s) {
    REFUSED(bwWorldAdd(s->world, NULL, NULL), ": collider is null");
    REFUSED(bwWorldAddBatch(s->world, NULL, NULL, 1, &s->id), ": colliders is null");
    REFUSED(bwWorldAddBatch(s->world, &s->collider, NULL, 1, NULL), ": ids is null");
    REFUSED(bwWorldRemoveBatch(s->world, NULL, 1), ": ids is null");
    REFUSED(bwWorldSetTransform(s->world, s->id, NULL), ": transform is null");
    REFUSED(bwWorldSetTransforms(s->world, NULL, &s->matrix, 1), ": ids is null");
    REFUSED(bwWorldSetTransforms(s->world, &s->id, NULL, 1), ": transforms is null");
    REFUSED(bwWorldSetPosition(s->world, s->id, NULL), ": position is null");
    REFUSED(bwWorldSetPositions(s->world, NULL, &s->vector, 1), ": ids is null");
    REFUSED(bwWorldSetPositions(s->world, &s->id, NULL, 1), ": positions is null");
    REFUSED(bwWorldSetWorldAABB(s->world, s->id, NULL), ": box is null");
    REFUSED(bwWorldSetWorldAABBs(s->world, NULL, &s->box, 1), ": ids is null");
    REFUSED(bwWorldSetWorldAABBs(s->world, &s->id, NULL, 1), ": boxes is null");
    REFUSED(bwWorldSetLocalAABB(s->world, s->id, NULL), ": box is null");
    REFUSED(bwWorldGetColliderIds(s->world, NULL, 1), ": ids is null");
    REFUSED(bwWorldGetCollider(s->world, s->id, NULL), ": collider is null");
    REFUSED(bwWorldGetTransform(s->world, s->id, NULL), ": transform is null");
    REFUSED(bwWorldGetUserData(s->world, s->id, NULL), ": userData is null");
    REFUSED(bwWorldGetWorldAABBs(s->world, NULL, &s->box, 1), ": ids is null");
    REFUSED(bwWorldGetWorldAABBs(s->world, &s->id, NULL, 1), ": boxes is null");
    REFUSED(bwWorldGetPairs(s->world, NULL), ": count is null");
    REFUSED(bwWorldGetPairsOf(s->world, s->id, NULL), ": count is null");
    REFUSED(bwWorldGetBegan(s->world, NULL), ": count is null");
    REFUSED(bwWorldGetEnded(s->world, NULL), ": count is null");
    REFUSED(bwWorldGetStats(s->world, NULL), ": stats is null");
    REFUSED(bwWorldRaycast(s->world, NULL, NULL, &s->hit), ": ray is null");
    REFUSED(bwWorldRaycast(s->world, &s->ray, NULL, NULL), ": hit is null");
    REFUSED(bwWorldRaycastAny(s->world, NULL, NULL), ": ray is null");
    REFUSED(bwWorldRaycastAll(s->world, NULL, NULL, &s->hit, 1), ": ray is null");
    REFUSED(bwWorldRaycastAll(s->world, &s->ray, NULL, NULL, 1), ": hits is null");
    REFUSED(bwWorldRaycastBatch(s->world, NULL, 1, NULL, &s->hit), ": rays is null");
    REFUSED(bwWorldRaycastBatch(s->world, &s->ray, 1, NULL, NULL), ": hits is null");
    REFUSED(bwWorldSweep(s->world, NULL, NULL, &s->hit), ": sweep is null");
    REFUSED(bwWorldSweep(s->world, &s->sweep, NULL, NULL), ": hit is null");
    REFUSED(bwWorldSweepAny(s->world, NULL, NULL), ": sweep is null");
    REFUSED(bwWorldSweepAll(s->world, NULL, NULL, &s->hit, 1), ": sweep is null");
    REFUSED(bwWorldSweepAll(s->world, &s->sweep, NULL, NULL, 1), ": hits is null");
    REFUSED(bwWorldSweepBatch(s->world, NULL, 1, NULL, &s->hit), ": sweeps is null");
    REFUSED(bwWorldSweepBatch(s->world, &s->sweep, 1, NULL, NULL), ": hits is null");
    REFUSED(bwWorldQueryAABB(s->world, NULL, NULL, &s->id, 1), ": box is null");
    REFUSED(bwWorldQueryAABB(s->world, &s->box, NULL, NULL, 1), ": ids is null");
    REFUSED(bwWorldQuerySphere(s->world, NULL, NULL, &s->id, 1), ": sphere is null");
    REFUSED(bwWorldQuerySphere(s->world, &s->sphere, NULL, NULL, 1), ": ids is null");
    REFUSED(bwWorldQueryPoint(s->world, NULL, NULL, &s->id, 1), ": point is null");
    REFUSED(bwWorldQueryPoint(s->world, &s->vector, NULL, NULL, 1), ": ids is null");
    REFUSED(bwWorldQueryFrustum(s->world, NULL, NULL, &s->id, 1), ": frustum is null");
    REFUSED(bwWorldQueryFrustum(s->world, &s->frustum, NULL, NULL, 1), ": ids is null");
    REFUSED(bwWorldNearest(s->world, NULL, NULL, &s->neighbor, 1), ": point is null");
    REFUSED(bwWorldNearest(s->world, &s->vector, NULL, NULL, 1), ": neighbors is null");
    REFUSED(bwWorldMoveAndSlide(s->world, s->id, NULL, NULL, NULL, NULL), ": by is null");
    REFUSED(bwWorldTryMove(s->world, s->id, NULL, NULL, NULL, NULL), ": by is null");
    REFUSED(bwWorldSetOneWay(s->world, s->id, NULL), ": normal is null");
    REFUSED(bwWorldGetOneWay(s->world, s->id, NULL), ": normal is null");
    REFUSED(bwWorldGetBody(s->world, s->id, NULL), ": body is null");
    REFUSED(bwWorldApplyImpulse(s->world, s->id, NULL), ": impulse is null");
    REFUSED(bwWorldGetBodyOptions(s->world, NULL), ": options is null");
    REFUSED(bwWorldGetInterpolatedAABBs(s->world, NULL, &s->box, 1), ": ids is null");
    REFUSED(bwWorldGetInterpolatedAABBs(s->world, &s->id, NULL, 1), ": boxes is null");
    REFUSED(bwWorldGetTerrainIds(s->world, NULL, 1), ": ids is null");
    REFUSED(bwWorldQueryTerrain(s->world, NULL, NULL, &s->terrainBox, 1), ": region is null");
    REFUSED(bwWorldQueryTerrain(s->world, &s->box, NULL, NULL, 1), ": boxes is null");
    REFUSED(bwWorldSave(s->world, NULL, 1), ": snapshot is null");
    REFUSED(bwWorldRestore(s->world, NULL, 1), ": snapshot is null");
    REFUSED(bwWorldShiftOrigin(s->world, NULL), ": origin is null");
}

static void nullInATerrainOrBatch(Samples* s) {
    REFUSED(bwTerrainDefineBlock(s->terrain, 1, NULL, 1, 1), ": boxes is null");
    REFUSED(bwTerrainGetBlockBoxes(s->terrain, 1, NULL, 1), ": boxes is null");
    REFUSED(bwTerrainSetBlock(s->terrain, NULL, 1), ": cell is null");
    REFUSED(bwTerrainFill(s->terrain, NULL, 1), ": range is null");
    REFUSED(bwTerrainGetBlock(s->terrain, NULL), ": cell is null");
    REFUSED(bwTerrainGetBounds(s->terrain, NULL), ": bounds is null");
    REFUSED(bwTerrainGetOrigin(s->terrain, NULL), ": origin is null");
    REFUSED(bwTerrainGetCellAt(s->terrain, NULL, &s->cell), ": point is null");
    REFUSED(bwTerrainGetCellAt(s->terrain, &s->vector, NULL), ": cell is null");
    REFUSED(bwTerrainGetCellAABB(s->terrain, NULL, &s->box), ": cell is null");
    REFUSED(bwTerrainGetCellAABB(s->terrain, &s->cell, NULL), ": box is null");
    REFUSED(bwTerrainShiftOrigin(s->terrain, NULL), ": origin is null");
    REFUSED(bwBoxBatchSubmitAABB(s->batch, NULL, &s->color), ": box is null");
    REFUSED(bwBoxBatchSubmitAABB(s->batch, &s->box, NULL), ": color is null");
    REFUSED(bwBoxBatchSubmitTerrain(s->batch, s->world, NULL), ": region is null");
    REFUSED(bwBoxBatchGetInstances(s->batch, NULL), ": count is null");
}

static void staleIds(Samples* s, BwColliderId stale) {
    REFUSED(bwWorldRemove(s->world, stale), "the id is stale");
    REFUSED(bwWorldSetTransform(s->world, stale, &s->matrix), "the id is stale");
    REFUSED(bwWorldSetPosition(s->world, stale, &s->vector), "the id is stale");
    REFUSED(bwWorldSetWorldAABB(s->world, stale, &s->box), "the id is stale");
    REFUSED(bwWorldSetLocalAABB(s->world, stale, &s->box), "the id is stale");
    REFUSED(bwWorldSetLayers(s->world, stale, 1, NULL), "the id is stale");
    REFUSED(bwWorldSetStatic(s->world, stale, true), "the id is stale");
    REFUSED(bwWorldSetTrigger(s->world, stale, true), "the id is stale");
    REFUSED(bwWorldSetUserData(s->world, stale, 1), "the id is stale");
    REFUSED(bwWorldMoveAndSlide(s->world, stale, &s->vector, NULL, NULL, NULL), "the id is stale");
    REFUSED(bwWorldTryMove(s->world, stale, &s->vector, NULL, NULL, NULL), "the id is stale");
    REFUSED(bwWorldSetOneWay(s->world, stale, &s->vector), "the id is stale");
    REFUSED(bwWorldResolveCollision(s->world, stale, NULL), "the id is stale");
    REFUSED(bwWorldSetBody(s->world, stale, NULL), "the id is stale");
    REFUSED(bwWorldRemoveBody(s->world, stale), "the id is stale");
    REFUSED(bwWorldApplyImpulse(s->world, stale, &s->vector), "the id is stale");
    REFUSED(bwWorldRemoveBatch(s->world, (BwColliderId[]){s->id, stale}, 2), "entry 1: the id is stale");
    REFUSED(bwWorldRemoveTerrain(s->world, stale), "names no terrain");
}

static void badOptions(Samples* s) {
    BwWorldOptions world = bwDefaultWorldOptions();
    world.jobSystem = &(BwJobSystem){NULL, NULL, 2};
    REFUSED(bwCreateWorld(&world).value, "run is null");

    BwTerrainOptions terrain = bwDefaultTerrainOptions();
    terrain.cellSize = 0;
    REFUSED(bwCreateTerrain(&terrain).value, "cellSize");
    terrain.source = &(BwBlockSource){NULL, NULL, NULL, NULL};
    REFUSED(bwCreateTerrain(&terrain).value, "readBlocks is null");

    REFUSED(bwWorldMoveAndSlide(s->world, s->id, &s->vector, NULL, NULL, &(BwMoveLists){NULL, 1, NULL, 0}),
            "contacts is null");
    REFUSED(bwWorldTryMove(s->world, s->id, &s->vector, NULL, NULL, &(BwMoveLists){NULL, 0, NULL, 1}),
            "triggers is null");
}

static void badValues(Samples* s) {
    const BwAABB empty = bwEmptyAABB();
    const BwRay ray = {{NAN, 0, 0}, {1, 0, 0}};
    BwFrustum frustum = {bwIdentity(), 2};
    REFUSED(bwFrustumCull(&frustum, &s->box, 1, NULL, 0), "clipDepth");
    REFUSED(bwWorldQueryFrustum(s->world, &frustum, NULL, NULL, 0), "clipDepth");
    frustum.clipDepth = BW_CLIP_DEPTH_ZERO_TO_ONE;
    frustum.viewProjection.elements[0] = NAN;
    REFUSED(bwFrustumCull(&frustum, &s->box, 1, NULL, 0), "NaN");
    REFUSED(bwWorldRaycast(s->world, &ray, NULL, &s->hit), "bwWorldRaycast: the ray has a NaN");
    REFUSED(bwWorldRaycastBatch(s->world, &ray, 1, NULL, &s->hit), "entry 0: the ray has a NaN");
    REFUSED(bwTerrainGetCellAt(s->terrain, &ray.from, &s->cell), "the point has a NaN");
    REFUSED(bwWorldAddBatch(s->world, &s->collider, NULL, SIZE_MAX, &s->id), "at most 16,777,216");
    REFUSED(bwWorldAdvanceBodies(s->world, -1, NULL, NULL), "negative");
    REFUSED(bwWorldRestore(s->world, NULL, 0), "snapshot");
    REFUSED(bwResolveCollision(&s->collider, &s->collider), "the same collider");
    REFUSED(bwBoxBatchSubmitAABB(s->batch, &empty, &s->color), "empty");
    REFUSED(bwBoxBatchSubmitTerrain(s->batch, s->world, &empty), "empty");
}

static void countAndFailAgain(void* context, const char* message) {
    ++*(int*)context;
    REFUSED(bwWorldStepBodies((BwWorld){0}), "null");
    CHECK(strcmp(message, "bwWorldUpdate: the world's handle is null") == 0);
}

static void theCallbackHearsEachErrorOnce(Samples* s) {
    int errors = 0;
    bwSetErrorCallback(countAndFailAgain, &errors);
    REFUSED(bwWorldUpdate((BwWorld){0}), "null");
    CHECK(bwWorldContains(s->world, s->id) && errors == 1);
    bwSetErrorCallback(NULL, NULL);
    REFUSED(bwWorldUpdate((BwWorld){0}), "null");
    CHECK(errors == 1);
}

void testBadArguments(void) {
    Samples samples = makeSamples();
    const BwColliderId stale = addBox(samples.world, samples.box);
    CHECK(bwWorldRemove(samples.world, stale));
    const uint64_t checksum = bwWorldChecksum(samples.world);
    nullGeometry(&samples);
    nullInAWorld(&samples);
    nullInATerrainOrBatch(&samples);
    staleIds(&samples, stale);
    badOptions(&samples);
    badValues(&samples);
    theCallbackHearsEachErrorOnce(&samples);
    CHECK(bwWorldChecksum(samples.world) == checksum);
    endSamples(&samples);
}
