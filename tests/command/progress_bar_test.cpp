#include "progress_bar.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace boxwood::app {
namespace {

std::string traceOfBar(bool isTerminal, std::chrono::milliseconds delay) {
    std::ostringstream out, err;
    {
        ProgressBar bar({out, err, isTerminal}, "Work", delay);
        for (const float share : {0.5f, 0.501f, 0.2f}) bar.show(share);
    }
    EXPECT_EQ(out.str(), "");
    return err.str();
}

TEST(ProgressBar, ShowsOnATerminalAndWipesItself) {
    const std::string line = "Work [############.............] 50%";
    EXPECT_EQ(traceOfBar(true, {}), "\r" + line + "\r" + std::string(line.size(), ' ') + "\r");
}

TEST(ProgressBar, StaysAwayFromPipesAndShortWork) {
    EXPECT_EQ(traceOfBar(false, {}), "");
    EXPECT_EQ(traceOfBar(true, std::chrono::hours(24)), "");
}

}  // namespace
}  // namespace boxwood::app
