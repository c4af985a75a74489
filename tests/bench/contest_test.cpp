#include "measure/contest.hpp"

#include <gmock/gmock.h>

namespace bench {
namespace {

class BlindEngine final : public Engine {
public:
    void load() override {}
    void frame() override {}
    std::size_t pairCount() const override { return 0; }
    float raycast(const scenes::Segment& /*segment*/) override { return 1; }
    std::size_t query(const scenes::Box& /*box*/) override { return 0; }
};

TEST(BenchContest, FailsWhenAnEngineGivesOtherAnswers) {
    const Contestant ours = allContestants().front();
    const Contestant blind{"blind", "blind", ours.tasks, [](const auto&) { return std::make_unique<BlindEngine>(); }};
    for (const Task task : {Frames, FramesAndRays, Rays, Boxes}) {
        const auto hold = [&] { Referee(1, false).hold({task, "swarm", 200, 1}, {&ours, &blind}); };
        EXPECT_THAT(hold, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("from blind")));
    }
}

TEST(BenchContest, APeerThatWasCutShortMeetsBoxwoodsWorseMean) {
    const Contestant ours{kBoxwood, kBoxwood, Frames, {}}, theirs{kBullet, kBullet, Frames, {}};
    Standings standings{{}, {{&ours, {}}, {&theirs, {}}}};
    standings.entries[1].best.stepSeconds = {12};
    standings.entries[0].best.stepSeconds = {3, 1};
    EXPECT_EQ(standings.leadOver(standings.fastestPeer()), 4);
    standings.entries[0].best.stepSeconds = {1, 3};
    EXPECT_EQ(standings.leadOver(standings.fastestPeer()), 6);
}

}  // namespace
}  // namespace bench
