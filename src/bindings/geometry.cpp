#include "bindings/conversions.hpp"
#include "bindings/lists.hpp"

#include <boxwood/geometry/screen_size.hpp>
#include <boxwood/geometry/transform_aabb.hpp>

using namespace boxwood;
using namespace boxwood::bindings;

BwMat4 bwIdentity() {
    return twin(Mat4{});
}

BwAABB bwEmptyAABB() {
    return twin(AABB{});
}

bool bwComposeTransform(const BwVec3* position, const BwVec4* rotation, const BwVec3* scale, BwMat4* transform) {
    return call(__func__, [&] {
        if (!given("transform", transform)) return false;
        Mat4 matrix = rotation ? Mat4::fromQuaternion(twin(*rotation)) : Mat4{};
        if (scale) matrix = matrix * Mat4::scaling(twin(*scale));
        if (position) matrix[3] = {position->x, position->y, position->z, 1};
        *transform = twin(matrix);
        return true;
    });
}

bool bwTransformAABB(const BwAABB* local, const BwMat4* transform, BwAABB* result) {
    return call(__func__, [&] {
        return given("local", local) && given("transform", transform) &&
               answer(transformAABB(twin(*local), twin(*transform)), "result", result);
    });
}

bool bwAABBFromVertices(const void* positions, size_t count, size_t stride, BwAABB* result) {
    return call(__func__, [&] {
        if (!given("positions", positions, count) || !given("result", result)) return false;
        *result = twin(AABB::fromVertices(positions, count, stride));
        return true;
    });
}

bool bwAABBMerge(const BwAABB* a, const BwAABB* b, BwAABB* result) {
    return call(__func__,
                [&] { return given("a", a) && given("b", b) && answer(twin(*a).merged(twin(*b)), "result", result); });
}

bool bwAABBIntersects(const BwAABB* a, const BwAABB* b) {
    return call(__func__, [&] { return given("a", a) && given("b", b) && twin(*a).intersects(twin(*b)); });
}

bool bwAABBOverlaps(const BwAABB* a, const BwAABB* b) {
    return call(__func__, [&] { return given("a", a) && given("b", b) && twin(*a).overlaps(twin(*b)); });
}

bool bwAABBRaycast(const BwAABB* target, const BwRay* ray, BwBoxHit* hit) {
    return call(__func__, [&] {
        return given("target", target) && given("ray", ray) &&
               deliver(raycast(twin(*target), twin(ray->from), twin(ray->by)), hit);
    });
}

bool bwAABBSweep(const BwAABB* target, const BwSweep* sweep, BwBoxHit* hit) {
    return call(__func__, [&] {
        return given("target", target) && given("sweep", sweep) &&
               deliver(boxwood::sweep(twin(*target), twin(sweep->box), twin(sweep->by)), hit);
    });
}

float bwAABBScreenSize(const BwAABB* box, const BwMat4* viewProjection, float width, float height) {
    return call(__func__, [&] {
        if (!given("box", box) || !given("viewProjection", viewProjection)) return 0.0f;
        return screenSize(twin(*box), twin(*viewProjection), width, height);
    });
}

size_t bwFrustumCull(const BwFrustum* frustum, const BwAABB* boxes, size_t count, uint32_t* visible, size_t capacity) {
    return call(__func__, [&] {
        return listOut<uint32_t>("visible", visible, capacity, [&](std::vector<uint32_t>& found) {
            const std::optional<Frustum> view = frustumOf(frustum);
            if (view && given("boxes", boxes, count)) view->cull(twins(boxes, count), found);
        });
    });
}
