#include "check.h"

#include <string.h>

static void transformsScaleThenTurnThenMove(void) {
    const BwAABB cube = cubeAt(0, 0, 0);
    const BwMat4 identity = bwIdentity();
    BwMat4 transform;
    BwAABB box;
    CHECK(bwComposeTransform(NULL, NULL, NULL, &transform));
    for (int i = 0; i < 16; ++i)
        CHECK(transform.elements[i] == identity.elements[i] && identity.elements[i] == (i % 5 == 0 ? 1 : 0));

    // A quarter turn about z.
    CHECK(bwComposeTransform(&(BwVec3){10, 20, 30}, &(BwVec4){0, 0, 1, 1}, &(BwVec3){2, 3, 4}, &transform));
    CHECK(bwTransformAABB(&cube, &transform, &box) && isBox(box, (BwAABB){{7, 20, 30}, {10, 22, 34}}));
}

static void boxesAreBuiltAndCompared(void) {
    const float vertices[] = {1, 2, 3, 99, -1, 5, 0, 99};
    const BwAABB cube = cubeAt(0, 0, 0), beside = cubeAt(1, 0, 0), apart = cubeAt(2, 0, 0);
    BwAABB box;
    CHECK(bwAABBFromVertices(vertices, 2, 4 * sizeof(float), &box) && isBox(box, (BwAABB){{-1, 2, 0}, {1, 5, 3}}));
    CHECK(bwAABBFromVertices(NULL, 0, 0, &box) && isBox(box, bwEmptyAABB()));
    CHECK(bwAABBMerge(&box, &cube, &box) && isBox(box, cube));
    CHECK(bwAABBMerge(&box, &apart, &box) && isBox(box, (BwAABB){{0, 0, 0}, {3, 1, 1}}));
    CHECK(bwAABBIntersects(&cube, &beside) && !bwAABBIntersects(&cube, &apart));
    CHECK(bwAABBOverlaps(&cube, &box) && !bwAABBOverlaps(&cube, &beside));
}

static void castsMeetOneBox(void) {
    const BwAABB target = cubeAt(2, 0, 0);
    const BwRay ray = {{0, 0.5f, 0.5f}, {4, 0, 0}};
    BwBoxHit hit;
    CHECK(bwAABBRaycast(&target, &ray, &hit) && hit.fraction == 0.5f && hit.exitFraction == 0.75f);
    CHECK(isVec(hit.point, 2, 0.5f, 0.5f) && isVec(hit.normal, -1, 0, 0) && !hit.startedInside);
    CHECK(bwAABBRaycast(&target, &ray, NULL));
    CHECK(bwAABBSweep(&target, &(BwSweep){cubeAt(0, 0, 0), {4, 0, 0}}, &hit) && hit.fraction == 0.25f);
    CHECK(!bwAABBSweep(&target, &(BwSweep){cubeAt(0, 1, 0), {4, 0, 0}}, &hit));
}

static void theRangeOfDepthDecidesWhatIsInView(void) {
    const BwAABB boxes[] = {cubeAt(5, 0, 0), cubeAt(0, 0, -1.5f), cubeAt(0, 0, 0)};
    BwFrustum frustum = {bwIdentity(), BW_CLIP_DEPTH_ZERO_TO_ONE};
    uint32_t visible[3];
    CHECK(bwFrustumCull(&frustum, boxes, 3, visible, 3) == 1 && visible[0] == 2);
    frustum.clipDepth = BW_CLIP_DEPTH_MINUS_ONE_TO_ONE;
    CHECK(bwFrustumCull(&frustum, boxes, 3, visible, 3) == 2 && visible[0] == 1 && visible[1] == 2);
    CHECK(bwAABBScreenSize(&boxes[2], &frustum.viewProjection, 200, 100) == 100);
}

void testGeometry(void) {
    CHECK(strcmp(bwVersion(), BOXWOOD_PROJECT_VERSION) == 0);
    transformsScaleThenTurnThenMove();
    boxesAreBuiltAndCompared();
    castsMeetOneBox();
    theRangeOfDepthDecidesWhatIsInView();
}
