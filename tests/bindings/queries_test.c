// Three cubes in a row along x, at 2, 4 and 6, and a trigger at 0.
#include "check.h"

static void raysHitInOrder(BwWorld world, const BwColliderId* row) {
    const BwRay rays[] = {{{0, 0.5f, 0.5f}, {8, 0, 0}}, {{0, 9, 0}, {8, 0, 0}}};
    BwHit hits[3];
    CHECK(bwWorldRaycast(world, &rays[0], NULL, hits) && hits[0].collider == row[0] && hits[0].fraction == 0.25f);
    CHECK(isVec(hits[0].point, 2, 0.5f, 0.5f) && isVec(hits[0].normal, -1, 0, 0) && !hits[0].startedInside);
    CHECK(!bwWorldRaycast(world, &rays[1], NULL, hits) && hits[0].collider == 0);
    CHECK(bwWorldRaycastAny(world, &rays[0], NULL) && !bwWorldRaycastAny(world, &rays[1], NULL));
    CHECK(bwWorldRaycastAll(world, &rays[0], NULL, hits, 3) == 3 && hits[2].collider == row[2]);
    CHECK(bwWorldRaycastBatch(world, rays, 2, NULL, hits) && hits[0].collider == row[0] && hits[1].collider == 0);
    CHECK(bwWorldRaycastBatch(world, NULL, 0, NULL, NULL));
}

static void sweepsHitInOrder(BwWorld world, const BwColliderId* row) {
    const BwSweep sweeps[] = {{cubeAt(0, 0, 0), {8, 0, 0}}, {cubeAt(0, 1, 0), {8, 0, 0}}};
    BwHit hits[3];
    CHECK(bwWorldSweep(world, &sweeps[0], NULL, hits) && hits[0].collider == row[0] && hits[0].fraction == 0.125f);
    CHECK(bwWorldSweepAny(world, &sweeps[0], NULL) && !bwWorldSweepAny(world, &sweeps[1], NULL));
    CHECK(bwWorldSweepAll(world, &sweeps[0], NULL, hits, 3) == 3 && hits[1].collider == row[1]);
    CHECK(bwWorldSweepBatch(world, sweeps, 2, NULL, hits) && hits[0].collider == row[0] && hits[1].collider == 0);
}

static void regionsFindWhatTheyTouch(BwWorld world, const BwColliderId* row) {
    BwColliderId ids[4];
    BwNeighbor near[4];
    BwFrustum frustum = {bwIdentity(), BW_CLIP_DEPTH_ZERO_TO_ONE};
    frustum.viewProjection.elements[12] = -7.5f;
    CHECK(bwWorldQueryAABB(world, &(BwAABB){{3, 0, 0}, {4, 1, 1}}, NULL, ids, 4) == 2 && ids[1] == row[1]);
    CHECK(bwWorldQuerySphere(world, &(BwSphere){{8, 0, 0}, 1}, NULL, ids, 4) == 1 && ids[0] == row[2]);
    CHECK(bwWorldQueryPoint(world, &(BwVec3){4, 0, 0}, NULL, ids, 4) == 1 && ids[0] == row[1]);
    CHECK(bwWorldQueryFrustum(world, &frustum, NULL, ids, 4) == 1 && ids[0] == row[2]);
    CHECK(bwWorldNearest(world, &(BwVec3){9, 0, 0}, NULL, near, 4) == 3);
    CHECK(near[0].collider == row[2] && near[0].distance == 2 && near[2].distance == 6);
    CHECK(bwWorldNearest(world, &(BwVec3){9, 0, 0}, NULL, near, 1) == 1);
}

static void listsStopAtTheirCapacity(BwWorld world, const BwColliderId* row) {
    const BwAABB all = {{0, 0, 0}, {9, 9, 9}};
    BwColliderId ids[3] = {0};
    CHECK(bwWorldQueryAABB(world, &all, NULL, NULL, 0) == 3);
    CHECK(bwWorldQueryAABB(world, &all, NULL, ids, 2) == 3 && ids[0] == row[0] && ids[1] == row[1] && ids[2] == 0);
}

static void filtersChooseWhatIsSeen(BwWorld world, const BwColliderId* row) {
    const BwAABB all = {{0, 0, 0}, {9, 9, 9}};
    BwFilter filter = bwDefaultFilter();
    CHECK(bwWorldQueryAABB(world, &all, &filter, NULL, 0) == 3);
    // True as Visual Basic and some marshallers write it.
    *(unsigned char*)&filter.includeTriggers = 0xFF;
    CHECK(bwWorldQueryAABB(world, &all, &filter, NULL, 0) == 4);
    filter.ignore = row[0];
    CHECK(bwWorldQueryAABB(world, &all, &filter, NULL, 0) == 3);
    filter.layerMask = 0;
    CHECK(bwWorldQueryAABB(world, &all, &filter, NULL, 0) == 0);
}

void testQueries(void) {
    const BwWorld world = bwCreateWorld(NULL);
    BwColliderId row[3];
    for (int i = 0; i < 3; ++i) row[i] = addBox(world, cubeAt((float)(2 + 2 * i), 0, 0));
    CHECK(bwWorldSetTrigger(world, addBox(world, cubeAt(0, 0, 0)), true));
    raysHitInOrder(world, row);
    sweepsHitInOrder(world, row);
    regionsFindWhatTheyTouch(world, row);
    listsStopAtTheirCapacity(world, row);
    filtersChooseWhatIsSeen(world, row);
    CHECK(bwDestroyWorld(world));
}
