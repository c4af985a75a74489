// Ways to lay out boxes, most of them chosen because they break a sweep, a grid, a tree or quantised coordinates.
#pragma once

#include "support/random.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <ostream>

namespace boxwood::test {

struct Layout {
    const char* name;
    /// One box of a scene of about `side` cubed.
    AABB (*box)(Random& random, float side);
    /// A move about as long as a box, and zero on an axis that the boxes keep to.
    Vec3 stride{1, 1, 1};
    /// Moves are whole strides, so that boxes go on touching exactly.
    bool snaps = false;
    /// Bounds the number of boxes where the pairs grow with its square.
    std::size_t mostBoxes = ~std::size_t{0};

    friend std::ostream& operator<<(std::ostream& out, const Layout& layout) { return out << layout.name; }
};

/// The nearest box that a world accepts.
inline AABB clampedToWorld(const AABB& box) {
    constexpr Vec3 kCorner{kMaxCoordinate, kMaxCoordinate, kMaxCoordinate};
    constexpr AABB kAll{-kCorner, kCorner};
    return {kAll.closestPoint(box.minimum), kAll.closestPoint(box.maximum)};
}

namespace layouts {

constexpr float kTiniest = std::numeric_limits<float>::denorm_min();

inline AABB cloud(Random& random, float side) {
    return random.box(side, 1);
}

inline AABB lattice(Random& random, float side) {
    const Vec3 cell = random.wholeVector(0, int(side * 1.3f));
    return {cell, cell + Vec3{1, 1, 1}};
}

inline AABB plane(Random& random, float side) {
    AABB box = random.box(side * std::sqrt(side), 1);
    box.minimum.x = box.maximum.x = 3;
    return box;
}

template <int Axis>
AABB line(Random& random, float side) {
    AABB box{{0, 0, 0}, {1, 1, 1}};
    box.minimum[Axis] = random.between(0, side * side * side);
    box.maximum[Axis] = box.minimum[Axis] + random.between(0, 2);
    return box;
}

inline AABB diagonal(Random& random, float side) {
    const float along = random.between(0, side * side * side);
    return random.box(0.5f, 1).translated({along, along, along});
}

inline AABB flat(Random& random, float side) {
    return random.wholeBox(int(side * 0.7f), 1);
}

inline AABB identical(Random& random, float) {
    return random.oneIn(2) ? AABB{{1, 1, 1}, {2, 2, 2}} : AABB{{2, 2, 2}, {2, 2, 2}};
}

inline AABB floored(Random& random, float side) {
    const float reach = side * std::sqrt(side);
    if (random.oneIn(std::size_t(side * side * side / 3) + 2)) return {{-reach, -1, -reach}, {reach, 0, reach}};
    AABB box = random.box(reach, 1);
    box.minimum.y = 0;
    box.maximum.y = random.between(0, 2);
    return box;
}

inline AABB outliers(Random& random, float side) {
    const AABB box = cloud(random, side);
    if (!random.oneIn(40)) return box;
    const float distance = random.magnitude(10, 59);
    return box.translated(random.wholeVector(-1, 1) * distance);
}

/// Floats are a quarter apart here on x, and a whole unit on z.
inline AABB remote(Random& random, float side) {
    return cloud(random, side).translated({3e6f, -1e5f, -1e7f});
}

inline AABB clusters(Random& random, float side) {
    const Vec3 center = Random(random.below(5)).vector(-1e4f, 1e4f);
    return cloud(random, side / 2.5f).translated(center);
}

inline AABB mixedSizes(Random& random, float side) {
    return random.box(side, random.oneIn(30) ? random.magnitude(0, 30) : random.magnitude(-20, 1));
}

inline AABB beams(Random& random, float side) {
    const AABB box = random.box(side, 0.1f);
    Vec3 length;
    const int axis = random.axis();
    length[axis] = random.between(0, 2 * side);
    return box.expanded(length);
}

inline AABB vast(Random& random, float side) {
    return clampedToWorld(random.box(1.1e18f, random.oneIn(100) ? 4e18f : 1e18f / side));
}

/// As many boxes between 1 and 2 from the origin as between 2^40 and 2^41.
inline AABB everyScale(Random& random, float) {
    const float scale = random.magnitude(-60, 58);
    return random.box(scale, scale / 3);
}

inline AABB denormal(Random& random, float side) {
    const AABB whole = random.wholeBox(int(side), 2);
    AABB box{whole.minimum * kTiniest, whole.maximum * kTiniest};
    for (Vec3* corner : {&box.minimum, &box.maximum})
        for (int axis = 0; axis < 3; ++axis)
            if ((*corner)[axis] == 0 && random.oneIn(2)) (*corner)[axis] = -0.0f;
    return box;
}

}  // namespace layouts

inline constexpr std::array<Layout, 17> kLayouts{{
    {"Cloud", layouts::cloud},
    {"TouchingCubes", layouts::lattice, {1, 1, 1}, true},
    {"Plane", layouts::plane, {0, 1, 1}},
    {"LineAlongX", layouts::line<0>, {1, 0, 0}},
    {"LineAlongY", layouts::line<1>, {0, 1, 0}},
    {"Diagonal", layouts::diagonal},
    {"FlatBoxesAndPoints", layouts::flat, {1, 1, 1}, true},
    {"IdenticalBoxes", layouts::identical, {1, 0, 0}, true, 150},
    {"FloorUnderAll", layouts::floored, {1, 0, 1}},
    {"AFewFarAway", layouts::outliers},
    {"FarFromTheOrigin", layouts::remote, {4, 1, 8}},
    {"Clusters", layouts::clusters},
    {"MixedSizes", layouts::mixedSizes, {1, 1, 1}, false, 1000},
    {"Beams", layouts::beams},
    {"UpToTheLargestCoordinate", layouts::vast, {1e17f, 1e17f, 1e17f}},
    {"EveryScale", layouts::everyScale, {1e-3f, 1e-3f, 1e-3f}, false, 500},
    {"DenormalsAndSignedZeros", layouts::denormal, Vec3{1, 1, 1} * layouts::kTiniest, true, 600},
}};

}  // namespace boxwood::test
