#include "report/report.hpp"

#include <gmock/gmock.h>

namespace bench {
namespace {

Report sampleReport() {
    Row small{"swarm", 1'000, {{"Boxwood", 0.01234, "Boxwood"}}};
    small.add("lead", 3.9, Bound::AtLeast, 4);
    Row large{"swarm", 100'000, {{"Boxwood", 10, "Boxwood"}, {"Bullet", 1234.5, "Bullet", 5}}};
    large.add("lead", 123, Bound::AtLeast, 13);
    return {"<R&D>", {{"frames", "Frames", {small, large}}}};
}

TEST(BenchReport, MarksEachTargetAndEachRunThatWasCutShort) {
    EXPECT_EQ(toMarkdown(sampleReport().tables.front()),
              "### Frames\n\n"
              "| scene |   boxes | Boxwood |    Bullet | lead |       target |\n"
              "| ----- | ------: | ------: | --------: | ---: | -----------: |\n"
              "| swarm |   1,000 |  0.0123 |           |  3.9 |  >= 4 MISSED |\n"
              "| swarm | 100,000 |      10 | 1,235 (5) |  123 | >= 13    met |\n\n");
    EXPECT_THAT(summarize(sampleReport()), testing::HasSubstr("1 of 2"));
}

TEST(BenchReport, ChartShowsTheLargestSizeAndEscapesText) {
    const std::string svg = toSvg(sampleReport());
    EXPECT_THAT(svg, testing::HasSubstr("100,000 boxes"));
    EXPECT_THAT(svg, testing::HasSubstr(">1,235<"));
    EXPECT_THAT(svg, testing::HasSubstr(">&#60;R&#38;D&#62;<"));
    EXPECT_THROW(toSvg({}), std::runtime_error);
}

}  // namespace
}  // namespace bench
