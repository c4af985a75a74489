#include "command/command_test.hpp"

namespace boxwood::app {
namespace {

class RaycastCommand : public CommandTest {
protected:
    /// The names of what a ray down through the room hits, each followed by a space.
    std::string namesHitWith(const std::vector<std::string>& options) const {
        std::vector<std::string> arguments{"raycast", "--from", "0,4,0", "--by", "0,-8,0"};
        arguments.insert(arguments.end(), options.begin(), options.end());
        arguments.push_back(room());
        const nlohmann::json result = jsonOf(arguments);
        std::string names;
        for (const nlohmann::json& hit : result.at("hits")) names += hit.at("name").get<std::string>() + " ";
        return names;
    }
};

TEST_F(RaycastCommand, PrintsTheNearestHit) {
    EXPECT_EQ(outputOf({"raycast", room(), "--from", "-4.5,0.5,0", "--to", "3.5,0.5,0"}),
              "#  name   distance  fraction  point           normal\n"
              "1  crâte         4       0.5  (-0.5, 0.5, 0)  (-1, 0, 0)\n");
    EXPECT_EQ(
        jsonOf({"raycast", room(), "--from=0,0.5,0", "--by=1,0,0"}).dump(),
        R"({"hits":[{"collider":1,"distance":0,"fraction":0,"name":"crâte","normal":[0,0,0],"point":[0,0.5,0],"startedInside":true}]})");
}

TEST_F(RaycastCommand, TakesAPointAsASceneOrATableHasIt) {
    const auto from = [&](const char* point) { return run({"raycast", room(), "--from", point, "--by", "8,0,0"}); };
    for (const char* point : {"-4.5, 0.5, 0", "[-4.5, 0.5, 0]", "(-4.5, 0.5, 0)", "-45e-1,+.5,0"})
        EXPECT_THAT(from(point).out, testing::HasSubstr("(-0.5, 0.5, 0)")) << point;
    for (const char* point : {"0,,5,0", "0,5,0,", "0 5 0", "[0, 5, 0)", "[]"})
        EXPECT_EQ(from(point).status, kExitBadUsage) << point;
    expectFailure({"raycast", room(), "--from", "0,5", "--from", "0", "--by", "1,0,0"}, kExitBadUsage, "--from");
}

TEST_F(RaycastCommand, AMissIsNoFailure) {
    EXPECT_EQ(outputOf({"raycast", room(), "--from", "0,9,0", "--by", "0,1,0"}), "No hit.\n");
}

TEST_F(RaycastCommand, FiltersByLayerAndTrigger) {
    EXPECT_EQ(namesHitWith({}), "crâte ");
    EXPECT_EQ(namesHitWith({"--all"}), "crâte floor ");
    EXPECT_EQ(namesHitWith({"--all", "--triggers"}), "alarm crâte floor ");
    EXPECT_EQ(namesHitWith({"--all", "--layers", "player,7"}), "crâte ");
    EXPECT_EQ(namesHitWith({"--all", "--layers", "player , 7"}), "crâte ");
}

TEST_F(RaycastCommand, ABadRayIsBadUsage) {
    for (const char* point : {"1,2", "1,2,3,4", "1,nan,3", "1e30,0,0", "a,b,c"})
        expectFailure({"raycast", room(), "--from", point, "--by", "1,0,0"}, kExitBadUsage, "--from");
    expectFailure({"raycast", room(), "--by", "1,0,0"}, kExitBadUsage, "--from is required");
    expectFailure({"raycast", room(), "--from", "0,0,0"}, kExitBadUsage, "one of --to and --by");
    expectFailure({"raycast", room(), "--from", "0,0,0", "--to", "1,0,0", "--layers", "sky"}, kExitBadUsage, "\"sky\"");
}

}  // namespace
}  // namespace boxwood::app
