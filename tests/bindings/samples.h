#ifndef BOXWOOD_TESTS_SAMPLES_H
#define BOXWOOD_TESTS_SAMPLES_H

#include "check.h"

/// A good argument of each type, so that a call can have exactly one bad one.
typedef struct Samples {
    BwWorld world;
    BwTerrain terrain;
    BwBoxBatch batch;
    BwVec3 vector;
    BwVec4 color;
    BwMat4 matrix;
    BwAABB box;
    BwSphere sphere;
    BwRay ray;
    BwSweep sweep;
    BwFrustum frustum;
    BwBoxCollider collider;
    BwColliderId id;
    uint64_t userData;
    size_t count;
    BwWorldStats stats;
    BwHit hit;
    BwNeighbor neighbor;
    BwBody body;
    BwBodyOptions bodyOptions;
    BwCell cell;
    BwCellRange range;
    BwTerrainBox terrainBox;
    uint32_t index;
    unsigned char bytes[1];
} Samples;

static inline Samples makeSamples(void) {
    Samples s = {.world = bwCreateWorld(NULL),
                 .terrain = bwCreateTerrain(NULL),
                 .batch = bwCreateBoxBatch(),
                 .vector = {0, 1, 0},
                 .matrix = bwIdentity(),
                 .box = cubeAt(0, 0, 0),
                 .sweep = {cubeAt(0, 0, 0), {1, 0, 0}},
                 .frustum = {bwIdentity(), BW_CLIP_DEPTH_ZERO_TO_ONE},
                 .collider = bwDefaultBoxCollider()};
    s.collider.localAABB = s.box;
    s.id = addBox(s.world, s.box);
    return s;
}

static inline void endSamples(const Samples* s) {
    CHECK(bwDestroyWorld(s->world) && bwDestroyTerrain(s->terrain) && bwDestroyBoxBatch(s->batch));
}

#endif
