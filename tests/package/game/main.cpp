#include <boxwood/boxwood.hpp>

#if !defined(__cpp_exceptions) || !defined(__cpp_rtti)
#error "Boxwood's own flags have reached the game"
#endif

int main() {
    boxwood::World world({.threads = 2});
    const auto floor = world.add({.localAABB = {{-5, -1, -5}, {5, 0, 5}}, .isStatic = true});
    const auto crate = world.add({.localAABB = {{0, 0, 0}, {1, 1, 1}}});
    world.update();
    const auto hit = world.raycast({0.5f, 3, 0.5f}, {0, -4, 0});
    const bool touches = world.began().size() == 1 && world.began()[0].other(crate) == floor;
    return touches && hit && hit->collider == crate && hit->fraction == 0.5f ? 0 : 1;
}
