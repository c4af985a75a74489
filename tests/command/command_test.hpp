#pragma once

#include "dispatch.hpp"
#include "io/test_files.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace boxwood::app {

struct Outcome {
    int status = 0;
    std::string out, err;
};

/// Runs the command in the test's own process.
class CommandTest : public io::FileTest {
protected:
    static Outcome run(const std::vector<std::string>& arguments) {
        std::ostringstream out, err;
        const int status = dispatch(arguments, {out, err});
        return {status, out.str(), err.str()};
    }

    static std::string outputOf(const std::vector<std::string>& arguments) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.err, "");
        return outcome.out;
    }

    static nlohmann::json jsonOf(std::vector<std::string> arguments) {
        arguments.emplace_back("--json");
        return nlohmann::json::parse(outputOf(arguments));
    }

    /// One line on stderr, and nothing on stdout.
    static void expectFailure(const std::vector<std::string>& arguments, int status, const std::string& cause) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, status) << cause;
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
        EXPECT_EQ(std::count(outcome.err.begin(), outcome.err.end(), '\n'), 1) << outcome.err;
    }

    /// A crate on a floor, under a trigger.
    std::string room() const {
        return write("room.json", R"({"colliders": [
            {"name": "floor", "minimum": [-5, -1, -5], "maximum": [5, 0, 5], "static": true, "layers": "terrain"},
            {"name": "crâte", "extents": [0.5, 0.5, 0.5], "position": [0, 0.5, 0]},
            {"name": "alarm", "minimum": [-1, 0, -1], "maximum": [1, 2, 1], "static": true, "trigger": true}]})")
            .string();
    }
};

}  // namespace boxwood::app
