// The character mover, one-way colliders, and pushing apart.
#include "bindings/conversions.hpp"
#include "bindings/lists.hpp"
#include "bindings/objects.hpp"

#include <boxwood/motion/resolve.hpp>

using namespace boxwood;
using namespace boxwood::bindings;

namespace {

MoveOptions moveOptionsOf(const BwMoveOptions* options) {
    if (!options) return {};
    return {.stepHeight = options->stepHeight,
            .snapDistance = options->snapDistance,
            .up = twin(options->up),
            .pushMass = options->pushMass,
            .dropThrough = isSet(options->dropThrough)};
}

bool acceptsMove(const BwVec3* by, const BwMoveLists* lists) {
    if (!given("by", by)) return false;
    return !lists || (given("contacts", lists->contacts, lists->contactCapacity) &&
                      given("triggers", lists->triggers, lists->triggerCapacity));
}

bool deliverMove(const MoveResult& move, BwMoveResult* result, const BwMoveLists* lists) {
    if (lists) {
        copyOut(move.contacts, lists->contacts, lists->contactCapacity);
        copyOut(move.triggers, lists->triggers, lists->triggerCapacity);
    }
    if (result) {
        *result = {.ground = move.ground.value,
                   .crusher = move.crusher.value,
                   .moved = twin(move.moved),
                   .groundCell = twin(move.groundCell),
                   .crushDepth = move.crushDepth,
                   .contactCount = uint32_t(move.contacts.size()),
                   .triggerCount = uint32_t(move.triggers.size()),
                   .grounded = move.grounded,
                   .hitWall = move.hitWall,
                   .hitCeiling = move.hitCeiling,
                   .startedInside = move.startedInside,
                   .crushed = move.crushed};
    }
    return true;
}

}  // namespace

BwMoveOptions bwDefaultMoveOptions() {
    const MoveOptions options;
    return {options.stepHeight, options.snapDistance, twin(options.up), options.pushMass, options.dropThrough};
}

bool bwWorldMoveAndSlide(BwWorld world, BwColliderId id, const BwVec3* by, const BwMoveOptions* options,
                         BwMoveResult* result, const BwMoveLists* lists) {
    return withWorld(__func__, world, [&](World& w) {
        Scratch<MoveResult> move;
        return acceptsMove(by, lists) && moveAndSlide(w, {id}, twin(*by), moveOptionsOf(options), *move) &&
               deliverMove(*move, result, lists);
    });
}

bool bwWorldTryMove(BwWorld world, BwColliderId id, const BwVec3* by, const BwMoveOptions* options,
                    BwMoveResult* result, const BwMoveLists* lists) {
    return withWorld(__func__, world, [&](const World& w) {
        if (!acceptsMove(by, lists)) return false;
        const MoveResult move = tryMove(w, {id}, twin(*by), moveOptionsOf(options));
        return !isRefused() && deliverMove(move, result, lists);
    });
}

bool bwWorldSetOneWay(BwWorld world, BwColliderId id, const BwVec3* normal) {
    return withWorld(__func__, world,
                     [&](World& w) { return given("normal", normal) && setOneWay(w, {id}, twin(*normal)); });
}

bool bwWorldGetOneWay(BwWorld world, BwColliderId id, BwVec3* normal) {
    return withWorld(__func__, world,
                     [&](const World& w) { return given("normal", normal) && deliver(oneWayOf(w, {id}), normal); });
}

bool bwWorldResolveCollision(BwWorld world, BwColliderId id, BwVec3* moved) {
    return withWorld(__func__, world, [&](World& w) { return deliver(resolveCollision(w, {id}), moved); });
}

bool bwResolveCollision(BwBoxCollider* a, BwBoxCollider* b) {
    return call(__func__, [&] {
        if (!given("a", a) || !given("b", b)) return false;
        if (a == b) return refuse("a and b", "are the same collider");
        BoxCollider first = fromC(*a), second = fromC(*b);
        resolveCollision(first, second);
        a->worldAABB = twin(first.worldAABB);
        b->worldAABB = twin(second.worldAABB);
        return true;
    });
}
