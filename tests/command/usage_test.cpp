#include "command/command_test.hpp"

#include <boxwood/version.hpp>
#include <boxwood/world/world.hpp>

namespace boxwood::app {
namespace {

using Usage = CommandTest;

TEST_F(Usage, HelpHasExamples) {
    EXPECT_THAT(outputOf({"--help"}), testing::HasSubstr("Examples:\n  boxwood "));
    for (const std::string name : {"bounds", "pairs", "raycast"})
        EXPECT_THAT(outputOf({name, "--help"}), testing::HasSubstr("Examples:\n  boxwood " + name));
}

TEST_F(Usage, VersionIsTheLibrarys) {
    EXPECT_EQ(outputOf({"--version"}), "boxwood " + std::string(kVersion) + "\n");
}

TEST_F(Usage, BadUsageExitsWith2) {
    expectFailure({}, 2, "a subcommand is needed; choose from bounds, pairs");
    expectFailure({"pars\n", room()}, 2, R"("pars\n" is not a subcommand)");
    expectFailure({"pairs"}, 2, "FILE is required; see boxwood pairs --help");
    expectFailure({"pairs", room(), "--jsno"}, 2, "--jsno");
    for (const char* time : {"-1", "nan", "soon"}) expectFailure({"bounds", room(), "--time", time}, 2, "--time");
}

TEST_F(Usage, BadInputExitsWith1) {
    expectFailure({"pairs", pathOf("gone.glb").string()}, 1, "gone.glb: there is no such file");
    expectFailure({"pairs", write("cut.json", "{\n\"colliders\": [").string(), "--json"}, 1, "cut.json:2: ");
    expectFailure({"bounds", write("nan.obj", "v 0 0 0\nv nan 0 0\nv 0 1 0\nf 1 2 3\n").string()}, 1, "NaN");
    expectFailure({"bounds", room(), "--animation", "walk"}, 1, R"(the animation "walk")");
}

TEST_F(Usage, TooManyPairsAreAFailure) {
    std::string text = R"({"colliders": [)";
    for (std::size_t count = 0; count * (count - 1) / 2 <= 4 * kMaxPairs; ++count) text += R"({"extents": [1, 1, 1]},)";
    const std::string file = write("heap.json", text + "]}").string();
    expectFailure({"pairs", file}, 1, "heap.json: World::update: there would be more than");
    expectFailure({"run", file, "--steps", "0"}, 1, "heap.json: World::update: there would be more than");
}

TEST_F(Usage, OutputThatCannotBeWrittenIsAFailure) {
    std::ostream closed(nullptr);
    std::ostringstream err;
    EXPECT_EQ(dispatch({"bounds", room()}, {closed, err}), 1);
    EXPECT_EQ(err.str(), "boxwood: the output could not be written\n");
}

}  // namespace
}  // namespace boxwood::app
