// Boxes, spheres, and the definition of a pair.
#include "geometry/values.hpp"

namespace boxwood::test {
namespace {

constexpr AABB kBrick{{1, 2, 3}, {2, 4, 6}};

static_assert(kBrick.center() == Vec3{1.5f, 3, 4.5f} && kBrick.extents() == Vec3{0.5f, 1, 1.5f});
static_assert(kBrick.size() == Vec3{1, 2, 3} && kBrick.volume() == 6 && kBrick.surfaceArea() == 22);
static_assert(AABB::fromCenterExtents(kBrick.center(), kBrick.extents()) == kBrick);
static_assert(kBrick.corners()[0] == kBrick.minimum && kBrick.corners()[5] == Vec3{2, 2, 6});
static_assert(kBrick.merged(kUnitBox) == AABB{{0, 0, 0}, {2, 4, 6}} &&
              kBrick.merged(Vec3{}) == kBrick.merged(kUnitBox));
static_assert(kBrick.expanded(1) == AABB{{0, 1, 2}, {3, 5, 7}} && kBrick.expanded(-0.75f) == AABB{});
static_assert(kBrick.translated({-1, -2, -3}) == AABB{{0, 0, 0}, {1, 2, 3}});
static_assert(kBrick.closestPoint({0, 3, 9}) == Vec3{1, 3, 6});
static_assert(kBrick.intersection(kBrick.translated({1, 0, 0})) == AABB{{2, 2, 3}, {2, 4, 6}});
static_assert(isPair({.worldAABB = kBrick}, {.worldAABB = kBrick, .isStatic = true}));

/// The points of a box whose coordinates are whole.
std::vector<Vec3> wholePointsOf(const AABB& box) {
    std::vector<Vec3> points;
    for (int x = int(box.minimum.x); x <= int(box.maximum.x); ++x)
        for (int y = int(box.minimum.y); y <= int(box.maximum.y); ++y)
            for (int z = int(box.minimum.z); z <= int(box.maximum.z); ++z)
                points.push_back({float(x), float(y), float(z)});
    return points;
}

TEST(AABB, AgreesWithTheSetOfItsPoints) {
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const AABB a = random.wholeBox(1, 3), b = random.wholeBox(2, 2);
        SCOPED_TRACE(testing::Message() << a << " and " << b);
        const std::vector<Vec3> ofA = wholePointsOf(a), ofB = wholePointsOf(b);
        std::vector<Vec3> shared, all = ofA;
        float nearest = kEndless;
        for (const Vec3 q : ofB) {
            float nearestToQ = kEndless;
            for (const Vec3 p : ofA) nearestToQ = std::min(nearestToQ, dot(p - q, p - q));
            ASSERT_EQ(a.contains(q), nearestToQ == 0);
            ASSERT_EQ(a.distance(q), std::sqrt(nearestToQ));
            ASSERT_TRUE(a.contains(a.closestPoint(q)) && length(a.closestPoint(q) - q) == a.distance(q));
            ASSERT_EQ((Sphere{q, 3}.intersects(a)), nearestToQ <= 9);
            if (nearestToQ == 0) shared.push_back(q);
            all.push_back(q);
            nearest = std::min(nearest, nearestToQ);
        }
        ASSERT_EQ(a.intersects(b), !shared.empty());
        ASSERT_EQ(a.contains(b), shared.size() == ofB.size());
        ASSERT_EQ(a.intersection(b), AABB::fromVertices(shared));
        ASSERT_EQ(a.merged(b), AABB::fromVertices(all));
        ASSERT_EQ(a.distanceSquared(b), nearest);

        // They overlap if no small move parts them.
        bool staysInTouch = true;
        for (const Vec3 nudge : AABB::fromCenterExtents({}, {0.5f, 0.5f, 0.5f}).corners())
            staysInTouch = staysInTouch && a.translated(nudge).intersects(b);
        ASSERT_EQ(a.overlaps(b), staysInTouch);
    }
}

TEST(AABB, ThatIsEmptyMeetsNothingAndChangesNoMerge) {
    const AABB everything{{-kEndless, -kEndless, -kEndless}, {kEndless, kEndless, kEndless}};
    for (const AABB& empty : {AABB{}, AABB{{-9, 0.75f, -9}, {9, 0.25f, 9}}}) {
        EXPECT_TRUE(empty.isEmpty() && !empty.isValid());
        for (const AABB& other : {kUnitBox, everything, empty}) {
            EXPECT_FALSE(empty.intersects(other) || other.intersects(empty));
            EXPECT_FALSE(empty.overlaps(other) || other.overlaps(empty));
            EXPECT_FALSE(empty.contains(other) || other.contains(empty));
            EXPECT_EQ(other.distance(empty), kEndless);
        }
        EXPECT_FALSE(empty.contains(Vec3{0.5f, 0.5f, 0.5f}) || (Sphere{{}, kEndless}.intersects(empty)));
        EXPECT_EQ(empty.merged(kUnitBox), kUnitBox);
        EXPECT_EQ(kUnitBox.merged(empty), kUnitBox);
        EXPECT_TRUE(empty.expanded(1e30f).isEmpty() && empty.translated({1e30f, 1e30f, 1e30f}).isEmpty());
        EXPECT_TRUE(empty.center() == Vec3{} && empty.extents() == Vec3{} && empty.volume() == 0);
    }
}

TEST(AABB, WithANaNMeetsNothingAndSpoilsEveryMerge) {
    const AABB large = kUnitBox.expanded(5);
    for (int i = 0; i < 6; ++i) {
        const AABB bad = boxWithNaN(i);
        EXPECT_TRUE(bad.hasNaN() && !bad.isValid());
        EXPECT_FALSE(bad.intersects(large) || large.intersects(bad) || bad.overlaps(large) || large.overlaps(bad));
        EXPECT_FALSE(large.contains(bad) || bad.contains(kUnitBox.center()) || (Sphere{{}, 9}.intersects(bad)));
        EXPECT_TRUE(bad.merged(large).hasNaN() && large.merged(bad).hasNaN() && AABB{}.merged(bad).hasNaN());
        EXPECT_TRUE(bad.expanded(1).hasNaN() && bad.translated({1, 1, 1}).hasNaN());
    }
}

TEST(AABB, IsMeasuredWithoutOverflowOrUnderflow) {
    constexpr Vec3 kFarthest{kLargestFloat, kLargestFloat, kLargestFloat};
    EXPECT_EQ((AABB{kFarthest, kFarthest}.center()), kFarthest);
    EXPECT_EQ((AABB{-kFarthest, kFarthest}.extents()), kFarthest);
    EXPECT_EQ((AABB{{}, {0x1p59f, 0x1p59f, 0x1p59f}}.volume()), 0x1p177);
    EXPECT_EQ(kUnitBox.distance(Vec3{-0x3p100f, -0x4p100f, 0}), 0x5p100f);
    EXPECT_EQ(kUnitBox.distance(Vec3{-0x3p-140f, -0x4p-140f, 0}), 0x5p-140f);
}

TEST(AABB, ContainsItsCentreHoweverSmall) {
    for (const float at : {0x1p-149f, 0x3p-149f, -0x1.000002p-126f}) {
        const Vec3 point{at, at, at};
        EXPECT_EQ((AABB{point, point}.center()), point);
    }
}

TEST(Sphere, MeetsWhatItTouchesAndNothingIfItsRadiusIsNegative) {
    EXPECT_TRUE((Sphere{{5, 8, 4}, 5}.intersects(kBrick)));
    EXPECT_FALSE((Sphere{{1.5f, 3, 4}, -1}.intersects(kBrick)));
}

TEST(Sphere, TouchesACornerToTheLastBit) {
    for (const float scale : {0x1p-100f, 1.0f, 0x1p100f}) {
        const Vec3 center = Vec3{-2, -3, -6} * scale;
        EXPECT_TRUE((Sphere{center, 7 * scale}.intersects(kUnitBox)));
        EXPECT_FALSE((Sphere{center, std::nextafter(7 * scale, 0.0f)}.intersects(kUnitBox)));
    }
}

TEST(IsPair, NeedsEachToBeOnALayerThatTheOtherMeets) {
    const auto on = [](std::uint32_t layers, std::optional<std::uint32_t> meets = {}) {
        return BoxCollider{.worldAABB = kUnitBox, .layerMask = layers, .collidesWith = meets};
    };
    EXPECT_TRUE(isPair(on(3), on(6)));
    EXPECT_FALSE(isPair(on(1), on(6)));
    EXPECT_TRUE(isPair(on(1, 2), on(2, 1)));
    EXPECT_FALSE(isPair(on(1, 2), on(2)) || isPair(on(2), on(1, 2)));
    EXPECT_FALSE(isPair(on(1, 0), on(kAllLayers)) || isPair(on(0, kAllLayers), on(kAllLayers)));
}

TEST(IsPair, TakesTriggersButNotTwoStatics) {
    const BoxCollider wall{.worldAABB = kUnitBox, .isStatic = true}, zone{.worldAABB = kUnitBox, .isTrigger = true};
    EXPECT_TRUE(isPair(wall, zone) && isPair(zone, zone));
    EXPECT_FALSE(isPair(wall, wall) || isPair(zone, {.worldAABB = kBrick}));
}

}  // namespace
}  // namespace boxwood::test
