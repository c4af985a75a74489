#include "motion/level.hpp"

#include <cmath>

namespace boxwood::test {
namespace {

constexpr AABB kOddBox{{-0.3f, -0.9f, -0.3f}, {0.3f, 0.9f, 0.3f}};

float nudged(float value, int steps) {
    for (int i = 0; i < std::abs(steps); ++i) value = std::nextafter(value, float(steps) * 1e30f);
    return value;
}

TEST(MoverRounding, StopsExactlyFlushAtAnyDistanceAndSpeed) {
    Random random(1);
    for (int i = 0; i < 3000; ++i) {
        const float scale = random.magnitude(-6, 58), face = random.between(-scale, scale);
        const float sign = random.oneIn(2) ? 1 : -1, gap = 1 + scale * random.magnitude(-18, 0);
        const int axis = random.axis();
        AABB wall{{-9, -9, -9}, {9, 9, 9}};
        wall.minimum[axis] = wall.maximum[axis] = face;
        Vec3 start, by;
        start[axis] = face - sign * gap;
        by[axis] = sign * gap * random.magnitude(1, 60);

        Level level;
        level.solid(wall);
        const ColliderId id = level.person(start, random.oneIn(8) ? AABB{{}, {}} : kOddBox);
        for (int again = 0; again < 3; ++again) {
            ASSERT_FALSE(level.move(id, by).contacts.empty()) << i;
            ASSERT_EQ((sign > 0 ? level.box(id).maximum : level.box(id).minimum)[axis], face) << i;
        }
    }
}

TEST(MoverRounding, KeepsItsSizeOnAJourneyFarOutAndBack) {
    Level level;
    Random random(2);
    const ColliderId id = level.person({}, kOddBox);
    level.solid({{-9, -9, -9}, {9, -0.9f, 9}});
    level.move(id, {1e7f, 0, 0});
    std::vector<Vec3> moves;
    for (int i = 0; i < 1000; ++i) level.move(id, moves.emplace_back(random.vector(-3, 3)));
    for (const Vec3 by : moves) level.move(id, -by);
    level.move(id, {-1e7f, 0, 0});
    EXPECT_LT(length(level.box(id).minimum - kOddBox.minimum), 1e-7f);
    EXPECT_LT(length(level.box(id).maximum - kOddBox.maximum), 1e-7f);
}

TEST(MoverRounding, AddsUpMovesThatAreSmallerThanAFloatsStep) {
    Level level;
    level.solid({{1e7f + 20, -9, -9}, {1e7f + 20, 9, 9}});
    const ColliderId id = level.person({1e7f, 0, 0});
    for (int i = 0; i < 100; ++i) level.move(id, {0.1f, 0, 0});
    EXPECT_EQ(level.at(id).x, 1e7f + 10);
    for (int i = 0; i < 500; ++i) level.move(id, {0.1f, 0, 0});
    EXPECT_EQ(level.at(id).x, 1e7f + 20);
    EXPECT_EQ(level.move(id, {-5, 0, 0}).moved.x, -5) << "it still knows which side it is on";
}

TEST(MoverRounding, CrossesSeamsThatDifferByRoundingInFloorsAndWalls) {
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        const float scale = random.magnitude(-4, 16), top = random.between(-scale, scale);
        const float side = random.between(-scale, scale), speed = random.between(0.05f, 3);
        Level level;
        for (int i = -1; i < 40; ++i) {
            const float x = 0.7f * float(i);
            level.solid({{x, top - 1, side - 9}, {x + 0.7f, nudged(top, int(random.below(3)) - 1), side + 9}});
            level.solid({{x, top, nudged(side, int(random.below(3)) - 1)}, {x + 0.7f, top + 3, side + 1}});
        }
        const ColliderId id = level.person({0, top + 1, side - 0.5f}, kOddBox);
        level.move(id, {0, -1, 1});
        const Vec3 press = random.oneIn(3) ? Vec3{} : Vec3{0, -random.magnitude(-24, 0), random.magnitude(-24, 0)};
        for (int i = 0; i < 8; ++i) {
            const MoveResult result = level.move(id, press + Vec3{speed, 0, 0});
            ASSERT_EQ(result.moved.x, speed) << round;
            ASSERT_TRUE(result.grounded && !level.isInside(id)) << round;
        }
    }
}

TEST(MoverRounding, PassesAGapOfItsOwnSizeAndNoNarrowerOne) {
    Random random(4);
    for (int round = 0; round < 400; ++round) {
        const Vec3 center = random.vector(-1, 1) * random.magnitude(-2, 10);
        const bool fits = round % 2 == 0;
        const AABB gap = kOddBox.expanded(fits ? 0 : -0.002f).translated(center);
        const float from = center.x + 1, to = center.x + 2;
        const Vec3 low = gap.minimum, high = gap.maximum;
        Level level;
        level.solid({{from, low.y - 1, low.z - 1}, {to, low.y, high.z + 1}});
        level.solid({{from, high.y, low.z - 1}, {to, high.y + 1, high.z + 1}});
        level.solid({{from, low.y, low.z - 1}, {to, high.y, low.z}});
        level.solid({{from, low.y, high.z}, {to, high.y, high.z + 1}});
        const ColliderId id = level.person(center, kOddBox);
        for (int i = 0; i < 12; ++i) {
            level.move(id, {0.25f, 0, 0});
            ASSERT_FALSE(level.isInside(id)) << round;
        }
        ASSERT_EQ(level.box(id).minimum.x > to, fits) << round;
    }
}

TEST(MoverRounding, ClimbsAStepThatIsTheStepHeightButForRoundingHoweverSlowly) {
    for (const float x : {0.0f, 1e5f}) {
        Level level;
        for (int i = 0; i < 8; ++i) level.solid({{x + 0.5f * float(i), -1, -1}, {x + 9, 0.3f * float(i), 1}});
        const ColliderId id = level.person({x, 0, 0});
        for (int i = 0; i < 400; ++i) ASSERT_TRUE(level.move(id, {0.01f, -0.01f, 0}, {.stepHeight = 0.3f}).grounded);
        EXPECT_EQ(level.at(id).y, 0.3f * 7);
    }
}

TEST(MoverRounding, StopsAtTheEdgeOfTheWorld) {
    Level level;
    const ColliderId id = level.person({});
    level.move(id, {kLargestFloat, -kLargestFloat, 0});
    EXPECT_EQ(level.at(id), (Vec3{kMaxCoordinate, -kMaxCoordinate, 0}));
}

TEST(MoverRounding, StartsFromItsWorldBoxIfItsLocalBoxLiesFarOff) {
    Level level;
    // Scaled, its faces round to whole numbers. Its world box does not.
    const ColliderId id = level.world.add({.localAABB = {{1e7f, 0, 0}, {1e7f + 1, 1, 1}}},
                                          Mat4::translation({-1.1e7f, 0, 0}) * Mat4::scaling({1.1f, 1, 1}));
    const AABB box = level.box(id);
    level.move(id, {0, 0, 1});
    EXPECT_EQ(level.box(id), box.translated({0, 0, 1}));
    EXPECT_TRUE(level.world.restore(level.world.save()));
}

}  // namespace
}  // namespace boxwood::test
