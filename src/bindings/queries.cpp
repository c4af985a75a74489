#include "bindings/conversions.hpp"
#include "bindings/lists.hpp"
#include "bindings/objects.hpp"

using namespace boxwood;
using namespace boxwood::bindings;

namespace {

/// `cast` fills a span of optional hits, which have no twin.
template <class Cast>
bool castBatchInto(BwHit* hits, size_t count, Cast cast) {
    if (!given("hits", hits, count)) return false;
    Scratch<std::vector<std::optional<Hit>>> found;
    found->resize(count);
    if (!cast(std::span(*found))) return false;
    for (size_t i = 0; i < count; ++i) hits[i] = twin((*found)[i].value_or(Hit{}));
    return true;
}

template <class Region>
size_t queryInto(const World& world, const Region& region, const BwFilter* filter, BwColliderId* ids, size_t capacity) {
    return listOut<ColliderId>("ids", ids, capacity,
                               [&](std::vector<ColliderId>& found) { world.query(region, found, filterOf(filter)); });
}

template <class Region>
size_t queryRegion(const char* name, BwWorld world, const char* regionName, const Region* region,
                   const BwFilter* filter, BwColliderId* ids, size_t capacity) {
    return withWorld(name, world, [&](const World& w) {
        return given(regionName, region) ? queryInto(w, twin(*region), filter, ids, capacity) : 0;
    });
}

}  // namespace

BwFilter bwDefaultFilter() {
    const Filter filter;
    return {filter.layerMask, filter.includeTriggers, filter.ignore.value};
}

bool bwWorldRaycast(BwWorld world, const BwRay* ray, const BwFilter* filter, BwHit* hit) {
    clear(hit);
    return withWorld(__func__, world, [&](const World& w) {
        return given("ray", ray) && given("hit", hit) &&
               deliver(w.raycast(twin(ray->from), twin(ray->by), filterOf(filter)), hit);
    });
}

bool bwWorldRaycastAny(BwWorld world, const BwRay* ray, const BwFilter* filter) {
    return withWorld(__func__, world, [&](const World& w) {
        return given("ray", ray) && w.raycastAny(twin(ray->from), twin(ray->by), filterOf(filter));
    });
}

size_t bwWorldRaycastAll(BwWorld world, const BwRay* ray, const BwFilter* filter, BwHit* hits, size_t capacity) {
    return withWorld(__func__, world, [&](const World& w) {
        return listOut<Hit>("hits", hits, capacity, [&](std::vector<Hit>& found) {
            if (given("ray", ray)) w.raycastAll(twin(ray->from), twin(ray->by), found, filterOf(filter));
        });
    });
}

bool bwWorldRaycastBatch(BwWorld world, const BwRay* rays, size_t count, const BwFilter* filter, BwHit* hits) {
    return withWorld(__func__, world, [&](const World& w) {
        const auto cast = [&](auto found) { return w.raycastBatch(twins(rays, count), found, filterOf(filter)); };
        return given("rays", rays, count) && castBatchInto(hits, count, cast);
    });
}

bool bwWorldSweep(BwWorld world, const BwSweep* sweep, const BwFilter* filter, BwHit* hit) {
    clear(hit);
    return withWorld(__func__, world, [&](const World& w) {
        return given("sweep", sweep) && given("hit", hit) &&
               deliver(w.sweep(twin(sweep->box), twin(sweep->by), filterOf(filter)), hit);
    });
}

bool bwWorldSweepAny(BwWorld world, const BwSweep* sweep, const BwFilter* filter) {
    return withWorld(__func__, world, [&](const World& w) {
        return given("sweep", sweep) && w.sweepAny(twin(sweep->box), twin(sweep->by), filterOf(filter));
    });
}

size_t bwWorldSweepAll(BwWorld world, const BwSweep* sweep, const BwFilter* filter, BwHit* hits, size_t capacity) {
    return withWorld(__func__, world, [&](const World& w) {
        return listOut<Hit>("hits", hits, capacity, [&](std::vector<Hit>& found) {
            if (given("sweep", sweep)) w.sweepAll(twin(sweep->box), twin(sweep->by), found, filterOf(filter));
        });
    });
}

bool bwWorldSweepBatch(BwWorld world, const BwSweep* sweeps, size_t count, const BwFilter* filter, BwHit* hits) {
    return withWorld(__func__, world, [&](const World& w) {
        const auto cast = [&](auto found) { return w.sweepBatch(twins(sweeps, count), found, filterOf(filter)); };
        return given("sweeps", sweeps, count) && castBatchInto(hits, count, cast);
    });
}

size_t bwWorldQueryAABB(BwWorld world, const BwAABB* box, const BwFilter* filter, BwColliderId* ids, size_t capacity) {
    return queryRegion(__func__, world, "box", box, filter, ids, capacity);
}

size_t bwWorldQuerySphere(BwWorld world, const BwSphere* sphere, const BwFilter* filter, BwColliderId* ids,
                          size_t capacity) {
    return queryRegion(__func__, world, "sphere", sphere, filter, ids, capacity);
}

size_t bwWorldQueryPoint(BwWorld world, const BwVec3* point, const BwFilter* filter, BwColliderId* ids,
                         size_t capacity) {
    return queryRegion(__func__, world, "point", point, filter, ids, capacity);
}

size_t bwWorldQueryFrustum(BwWorld world, const BwFrustum* frustum, const BwFilter* filter, BwColliderId* ids,
                           size_t capacity) {
    return withWorld(__func__, world, [&](const World& w) {
        const std::optional<Frustum> view = frustumOf(frustum);
        return view ? queryInto(w, *view, filter, ids, capacity) : 0;
    });
}

size_t bwWorldNearest(BwWorld world, const BwVec3* point, const BwFilter* filter, BwNeighbor* neighbors, size_t count) {
    return withWorld(__func__, world, [&](const World& w) {
        return listOut<Neighbor>("neighbors", neighbors, count, [&](std::vector<Neighbor>& found) {
            if (given("point", point)) w.nearest(twin(*point), count, found, filterOf(filter));
        });
    });
}
