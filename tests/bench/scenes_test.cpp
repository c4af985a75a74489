#include "awkward_scenes.hpp"
#include "measure/run.hpp"

#include <gtest/gtest.h>

namespace bench {
namespace {

std::vector<std::size_t> pairsAfterThirtyFrames(std::uint32_t boxes) {
    std::vector<std::size_t> counts;
    for (const std::string_view name : scenes::kNames) {
        const Run result = run({Frames, std::string(name), boxes, 30 - kWarmUpSteps}, allContestants().front());
        counts.push_back(std::size_t(result.answers.back()));
    }
    return counts;
}

// These counts were published with the targets, so they also show that the scenes have not changed.
TEST(BenchScenes, HaveTheirKnownPairsAfterThirtyFrames) {
    EXPECT_EQ(pairsAfterThirtyFrames(1'000), (std::vector<std::size_t>{469, 114, 445, 4'600, 117, 467}));
    EXPECT_EQ(pairsAfterThirtyFrames(10'000), (std::vector<std::size_t>{4'978, 1'188, 4'957, 57'487, 1'526, 4'962}));
}

TEST(BenchScenes, AwkwardOnesGiveThePlainLoopsPairsOnEveryFrame) {
    const auto contestants = allContestants();
    for (const std::string_view name : scenes::kAwkwardNames) {
        const Trial trial{Frames, std::string(name), 500, 30};
        const auto expected = run(trial, contestants.back()).answers;
        EXPECT_EQ(run(trial, contestants.front()).answers, expected) << name;
        EXPECT_NE(*std::min_element(expected.begin(), expected.end()),
                  *std::max_element(expected.begin(), expected.end()))
            << name << " has no pair that begins or ends";
    }
}

}  // namespace
}  // namespace bench
