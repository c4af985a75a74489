#include <boxwood/boxwood.h>

int main(void) {
    const BwWorld world = bwCreateWorld(NULL);
    BwBoxCollider crate = bwDefaultBoxCollider();
    crate.localAABB = (BwAABB){{0, 0, 0}, {1, 1, 1}};
    const BwColliderId id = bwWorldAdd(world, &crate, NULL);

    BwHit hit;
    const bool isHit = bwWorldRaycast(world, &(BwRay){{0.5f, 3, 0.5f}, {0, -4, 0}}, NULL, &hit);
    return isHit && hit.collider == id && hit.fraction == 0.5f && bwDestroyWorld(world) ? 0 : 1;
}
