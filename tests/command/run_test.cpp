#include "command/command_test.hpp"
#include "io/vox_test_file.hpp"

namespace boxwood::app {
namespace {

class RunTest : public CommandTest {
protected:
    /// Collider 0 is a floor whose top is at 0.
    std::string floorWith(const std::string& colliders, const std::string& more = "") const {
        return write("level.json", "{" + more + R"("colliders": [
            {"name": "floor", "minimum": [-50, -1, -50], "maximum": [50, 0, 50], "static": true}, )" +
                                       colliders + "]}")
            .string();
    }

    static nlohmann::json after(int steps, const std::string& scene) {
        return jsonOf({"run", scene, "--steps", std::to_string(steps)});
    }

    /// Such as "began 0 1".
    static std::vector<std::string> eventsOf(const nlohmann::json& result) {
        std::vector<std::string> events;
        for (const auto& event : result["events"])
            events.push_back(event["event"].get<std::string>() + " " + event["a"].dump() + " " + event["b"].dump());
        return events;
    }
};

TEST_F(RunTest, ACrateFallsThroughATriggerAndSleeps) {
    const std::string scene =
        floorWith(R"({"name": "crate", "extents": [0.5, 0.5, 0.5], "position": [0, 9, 0], "body": true},
        {"name": "alarm", "extents": [1, 1, 1], "position": [0, 5, 0], "static": true, "trigger": true})");
    EXPECT_THAT(eventsOf(after(200, scene)),
                testing::ElementsAre("began 1 2", "ended 1 2", "began 0 1", "slept 1 null"));
    EXPECT_THAT(outputOf({"run", scene, "--steps", "200"}), testing::ContainsRegex("began +0  floor +1  crate\n"));
    EXPECT_EQ(outputOf({"run", scene, "--steps", "200", "--no-events"}),
              "#  name   center       velocity   state\n"
              "1  crate  (0, 0.5, 0)  (0, 0, 0)  asleep\n\n200 steps, 3.33333 s. 1 of 3 colliders can move.\n");
    EXPECT_EQ(after(0, scene)["colliders"][1]["center"][1], 9);
}

TEST_F(RunTest, ALiftCarriesABodyAndACharacterFromTheFirstStep) {
    const auto result = after(
        60,
        floorWith(
            R"({"minimum": [-2, 0, -2], "maximum": [2, 1, 2], "path": {"stops": [[3, 4, 0]], "speed": 10, "wait": 0}},
        {"minimum": [-2, 1, -2], "maximum": [-1, 2, -1], "body": true},
        {"minimum": [1, 1, 1], "maximum": [2, 3, 2], "character": true})"));
    EXPECT_NEAR(result["colliders"][2]["minimum"][0], -2, 1e-3);
    EXPECT_NEAR(result["colliders"][3]["minimum"][0], 1, 1e-3);
    EXPECT_EQ(result["colliders"][3]["state"], "grounded");
}

TEST_F(RunTest, ACharacterStepsUpAndCrossesAThinTrigger) {
    const auto result =
        after(10, floorWith(R"({"minimum": [0, 0, 0], "maximum": [1, 2, 1], "character": true, "velocity": [240, 0, 0]},
        {"minimum": [6, 0, 0], "maximum": [6, 2, 1], "static": true, "trigger": true},
        {"minimum": [20, 0, -1], "maximum": [50, 0.25, 2], "static": true})"));
    EXPECT_THAT(eventsOf(result), testing::IsSupersetOf({"landed 1 0", "crossed 1 2", "began 1 3"}));
    EXPECT_EQ(result["colliders"][1]["minimum"][1], 0.25);
}

TEST_F(RunTest, APressCrushesACharacterOnce) {
    const auto result = after(60, floorWith(R"({"minimum": [0, 0, 0], "maximum": [1, 2, 1], "character": true},
        {"minimum": [-2, 2.5, -2], "maximum": [2, 9, 2], "velocity": [0, -1, 0]})"));
    EXPECT_THAT(eventsOf(result), testing::Contains("crushed 1 2").Times(1));
    EXPECT_EQ(result["colliders"][1]["state"], "crushed");
}

TEST_F(RunTest, GravityAndOneWayFacesComeFromTheFile) {
    const auto result = after(120, floorWith(R"({"minimum": [0, 1, 0], "maximum": [1, 2, 1], "body": true},
        {"minimum": [-2, 3, -2], "maximum": [2, 4, 2], "static": true, "oneWay": true},
        {"minimum": [-2, 7, -2], "maximum": [2, 8, 2], "static": true, "oneWay": [0, -1, 0]})",
                                             R"("gravity": [0, 10, 0], )"));
    EXPECT_EQ(result["colliders"][1]["maximum"][1], 7);
}

TEST_F(RunTest, ThePlaygroundComesToRestAndRunsTheSameTwice) {
    const std::string playground = io::inSource("assets/playground.json").string();
    const auto result = after(280, playground);
    EXPECT_EQ(result, after(280, playground));
    std::map<std::string, float> bottoms;
    for (const auto& item : result["colliders"]) bottoms[item["name"]] = item["minimum"][1];
    // The rubber box has bounced on to the voxels.
    for (const auto& [name, bottom] : {std::pair{"player", 0.0f}, {"crate 3", 2.0f}, {"cargo", 3.0f}, {"rubber", 1.0f}})
        EXPECT_NEAR(bottoms.at(name), bottom, 1e-5) << name;
}

TEST_F(RunTest, StepsAreDecimal) {
    EXPECT_EQ(jsonOf({"run", room(), "--steps", "010"}).at("steps").dump(), "10");
}

TEST_F(RunTest, BadStepsAndRunawayBoxesAreRefused) {
    for (const char* steps : {"-1", "1.5", "many", "0x10", "1000000000", "99999999999"})
        expectFailure({"run", room(), "--steps", steps}, 2, "--steps");
    expectFailure({"run", floorWith(R"({"name": "comet\u001b", "extents": [1, 1, 1], "velocity": [1e18, 0, 0]})"),
                   "--steps", "99"},
                  1, "collider #1 comet\\u001b: ");
}

TEST_F(RunTest, TheOtherSubcommandsTakeAVox) {
    const std::string file = write("dot.vox", io::vox::file(io::vox::model({4, 4, 4}, {{1, 2, 3}}))).string();
    EXPECT_EQ(jsonOf({"bounds", file})["voxels"].dump(), R"([{"maximum":[2,4,-2],"minimum":[1,3,-3],"name":"dot"}])");
    EXPECT_THAT(outputOf({"bounds", file}), testing::EndsWith("1 grid of voxels, from (1, 3, -3) to (2, 4, -2).\n"));
    EXPECT_THAT(outputOf({"pairs", file}), testing::HasSubstr("Voxels make no pairs"));
    EXPECT_THAT(outputOf({"run", file}), testing::HasSubstr("Nothing moves"));
    const std::vector<std::string> ray{"raycast", file, "--from", "1.5,9,-2.5", "--by", "0,-9,0"};
    EXPECT_EQ(jsonOf(ray)["hits"][0]["cell"].dump(), "[1,3,-3]");
    EXPECT_THAT(outputOf(ray), testing::HasSubstr("dot, cell (1, 3, -3)"));
}

}  // namespace
}  // namespace boxwood::app
