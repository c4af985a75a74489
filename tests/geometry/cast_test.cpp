#include "geometry/values.hpp"

namespace boxwood::test {
namespace {

/// Casts with whole coordinates and moves of at most 4 meet and part only at twelfths. So a look at every 24th, which
/// is exact once all is scaled by 24, sees each of those moments and each stretch between two.
constexpr int kTicks = 24;

struct TickedCast {
    AABB target, box;
    Vec3 by;

    TickedCast(Random& random, bool isRay)
        : target(random.wholeBox(1, 3)), box(random.wholeBox(3, isRay ? 0 : 2)), by(random.wholeVector(-4, 4)) {
        // A flat box that meets a flat wall overlaps it at no time; that has a test of its own.
        for (int k = 0; k < 3; ++k)
            if (!isRay && box.size()[k] == 0 && target.size()[k] == 0) box.maximum[k] += 1;
    }

    static AABB scaled(const AABB& b) { return {b.minimum * kTicks, b.maximum * kTicks}; }
    AABB boxAt(int tick) const { return scaled(box).translated(by * float(tick)); }
    bool touchesAt(int tick) const { return boxAt(tick).intersects(scaled(target)); }
    bool overlapsAt(int tick) const { return boxAt(tick).overlaps(scaled(target)); }

    /// What holds for both kinds of cast, given the tick of the hit.
    void expectHitAt(int tick, const BoxHit& hit) const {
        int last = tick;
        while (last < kTicks && touchesAt(last + 1)) ++last;
        EXPECT_EQ(hit.fraction, float(tick) / kTicks);
        EXPECT_EQ(hit.exitFraction, float(last) / kTicks);
        EXPECT_EQ(hit.startedInside, overlapsAt(0));
        EXPECT_TRUE(isNear(hit.point, boxAt(tick).intersection(scaled(target)).center() / kTicks, 1e-6f));
        EXPECT_TRUE(target.contains(hit.point));

        // The face is on the first axis on which the two were apart a moment before.
        const AABB before = boxAt(tick - 1), fixed = scaled(target);
        Vec3 normal;
        for (int k = 0; k < 3 && normal == Vec3{}; ++k)
            normal[k] = float(int(before.minimum[k] > fixed.maximum[k]) - int(before.maximum[k] < fixed.minimum[k]));
        if (normal != Vec3{} || hit.startedInside) {
            EXPECT_EQ(hit.normal, normal);
        } else {
            EXPECT_EQ(length(hit.normal), 1);
            EXPECT_FALSE(target.contains(hit.point + hit.normal * 0.01f));
        }
    }

    /// The same cast at another size and place, where every number is still exact.
    TickedCast elsewhere(Random& random) const {
        const Vec3 shift = random.wholeVector(-8'000'000, 8'000'000);
        const float scale = random.magnitude(-140, 70);
        TickedCast other = *this;
        for (AABB* each : {&other.target, &other.box})
            *each = {(each->minimum + shift) * scale, (each->maximum + shift) * scale};
        other.by *= scale;
        return other;
    }

    friend std::ostream& operator<<(std::ostream& out, const TickedCast& cast) {
        return out << cast.box << " by " << cast.by << " at " << cast.target;
    }
};

bool agreeButForThePoint(std::optional<BoxHit> a, std::optional<BoxHit> b) {
    if (a && b) a->point = b->point;
    return a == b;
}

TEST(Raycast, MatchesAWalkAlongTheRayInExactSteps) {
    Random random(1);
    int hits = 0;
    for (int i = 0; i < 40'000 && !HasFailure(); ++i) {
        const TickedCast cast(random, true), far = cast.elsewhere(random);
        int tick = 0;
        while (tick <= kTicks && !cast.touchesAt(tick)) ++tick;
        const std::optional<BoxHit> hit = raycast(cast.target, cast.box.minimum, cast.by);
        ASSERT_EQ(hit.has_value(), tick <= kTicks) << cast;
        ASSERT_TRUE(agreeButForThePoint(raycast(far.target, far.box.minimum, far.by), hit)) << far;
        if (!hit) continue;
        SCOPED_TRACE(cast);
        cast.expectHitAt(tick, *hit);
        ++hits;
    }
    EXPECT_GT(hits, 1000);
}

TEST(Sweep, MatchesAWalkAlongThePathInExactSteps) {
    Random random(2);
    int hits = 0;
    for (int i = 0; i < 30'000 && !HasFailure(); ++i) {
        const TickedCast cast(random, false), far = cast.elsewhere(random);
        int tick = 0;
        while (tick <= kTicks && !cast.overlapsAt(tick + 1)) tick += 2;
        const std::optional<BoxHit> hit = sweep(cast.target, cast.box, cast.by);
        ASSERT_EQ(hit.has_value(), tick <= kTicks) << cast;
        ASSERT_TRUE(agreeButForThePoint(sweep(far.target, far.box, far.by), hit)) << far;
        if (!hit) continue;
        SCOPED_TRACE(cast);
        cast.expectHitAt(tick, *hit);
        ++hits;
    }
    EXPECT_GT(hits, 1000);
}

TEST(Raycast, FromOnOrInsideABoxHitsAtZero) {
    const Vec3 onFace{0.5f, 0.5f, 0}, inside{0.25f, 0.5f, 0.5f};
    EXPECT_EQ(raycast(kUnitBox, onFace, {0, 0, -1}), (BoxHit{0, 0, onFace, {0, 0, -1}}));
    EXPECT_EQ(raycast(kUnitBox, onFace, {0, 0, 1}), (BoxHit{0, 1, onFace, {0, 0, -1}}));
    EXPECT_EQ(raycast(kUnitBox, inside, {1, 0, 0}), (BoxHit{0, 0.75f, inside, {}, true}));
    EXPECT_FALSE(raycast(kUnitBox, {0.5f, 0.5f, -0.125f}, {0, 0, -1}));
}

TEST(Raycast, GrazesAFaceOrAnEdgeToTheLastBit) {
    const float above = std::nextafter(1.0f, 2.0f);
    EXPECT_TRUE(raycast(kUnitBox, {-1, 1, 1}, {3, -0.0f, 0}));
    EXPECT_FALSE(raycast(kUnitBox, {-1, above, 1}, {3, -0.0f, 0}));
    EXPECT_FALSE(raycast(kUnitBox, {-1, 1, 1}, {3, 1e-44f, 0}));
    EXPECT_TRUE(raycast(kUnitBox, {-1, 0, 0}, {1, 0, 0}));
    EXPECT_FALSE(raycast(kUnitBox, {-1, 0, 0}, {std::nextafter(1.0f, 0.0f), 0, 0}));
}

TEST(Raycast, FromFarAwayLandsOnTheFace) {
    EXPECT_EQ(raycast(kUnitBox, {0.25f, 1e18f, 0.5f}, {0, -2e18f, 0}).value_or(BoxHit{}).point, (Vec3{0.25f, 1, 0.5f}));
}

TEST(Sweep, IsStoppedByAWallOfAnyThinness) {
    const AABB mover{{-0.25f, 0, -0.25f}, {0.25f, 1.75f, 0.25f}};
    EXPECT_EQ(sweep({{8, 0, -4}, {8.015625f, 4, 4}}, mover, {64, 0, 0}),
              (BoxHit{0.12109375f, 0.129150390625f, {8, 0.875f, 0}, {-1, 0, 0}}));
    const AABB sheet{{8, 0, -4}, {8, 4, 4}};
    EXPECT_EQ(sweep(sheet, mover, {64, 0, 0}).value_or(BoxHit{}).fraction, 0.12109375f);
    EXPECT_EQ(sweep(sheet, {{0, 1, 0}, {0, 1, 0}}, {64, 0, 0}), (BoxHit{0.125f, 0.125f, {8, 1, 0}, {-1, 0, 0}}));
}

TEST(Sweep, HitsACornerThatItMeetsDiagonally) {
    EXPECT_EQ(sweep({{1, 0, 1}, {2, 2, 2}}, {{0, 0, 0}, {0.5f, 1.75f, 0.5f}}, {1, 0, 1}),
              (BoxHit{0.5f, 1, {1, 0.875f, 1}, {-1, 0, 0}}));
}

TEST(Casts, MissWhatIsEmptyNaNOrInfinite) {
    const Vec3 inside = kUnitBox.center(), by{1, 1, 1};
    std::vector<AABB> boxes{AABB{}, {{0, 0.75f, 0}, {1, 0.25f, 1}}};
    for (int i = 0; i < 6; ++i) boxes.push_back(boxWithNaN(i));
    for (const AABB& bad : boxes)
        EXPECT_FALSE(raycast(bad, {}, by) || sweep(bad, kUnitBox, by) || sweep(kUnitBox, bad, by)) << bad;
    for (const Vec3 bad : {Vec3{kNotANumber, 0, 0}, Vec3{0, 0, kEndless}})
        EXPECT_FALSE(raycast(kUnitBox, bad, by) || raycast(kUnitBox, inside, bad) || sweep(kUnitBox, kUnitBox, bad));
}

}  // namespace
}  // namespace boxwood::test
