#include "io/test_files.hpp"
#include "io/vox_test_file.hpp"

#include <gmock/gmock.h>

namespace boxwood::io {
namespace {

using testing::HasSubstr;

class VoxTest : public FileTest {
protected:
    VoxFile load(const std::string& chunks) const { return loadVox(write("a.vox", vox::file(chunks))); }
    std::string errorOfChunks(const std::string& chunks) const { return errorOf(write("a.vox", vox::file(chunks))); }

    static std::string dot() { return vox::model({1, 1, 1}, {{}}); }
};

TEST_F(VoxTest, ZBecomesYWithoutMirroring) {
    const Scene scene = loadScene(write("Tower.VOX", vox::file(vox::model({9, 9, 9}, {{1, 2, 3, 7}, {4, 2, 8, 9}}))));
    ASSERT_EQ(scene.terrains.size(), 1U);
    EXPECT_EQ(scene.terrains[0].name, "Tower");
    EXPECT_EQ(scene.bounds(), (AABB{{1, 3, -3}, {5, 9, -2}}));
    const auto terrain = makeTerrain(scene.terrains[0]);
    EXPECT_EQ(terrain->block({1, 3, -3}), 7);
    EXPECT_EQ(terrain->block({4, 8, -3}), 9);
    EXPECT_EQ(terrain->block({2, 3, -3}), kAir);
}

TEST_F(VoxTest, ColoursCountFromOneAndHaveADefault) {
    const VoxFile plain = load(dot());
    for (const auto& [index, color] : {std::pair{1U, Vec3{255, 255, 255}},
                                       {2U, {255, 255, 204}},
                                       {215U, {0, 0, 51}},
                                       {216U, {238, 0, 0}},
                                       {228U, {0, 187, 0}},
                                       {255U, {17, 17, 17}}})
        EXPECT_LT(length(plain.palette[index] * 255 - color), 1e-3f) << index;
    const std::string palette = vox::integers({0xFF0000FF}) + std::string(1020, '\0');
    EXPECT_EQ(load(dot() + vox::chunk("RGBA", palette)).palette[1], (Vec3{1, 0, 0}));
}

/// The matrix that a rotation byte stands for, applied to a point. Nothing if the byte is no rotation.
std::optional<Vec3> turnByByte(int byte, Vec3 point) {
    const int first = byte & 3, second = byte >> 2 & 3;
    if (first == 3 || second == 3 || first == second) return std::nullopt;
    const auto sign = [&](int bit) { return (byte & 1 << bit) != 0 ? -1.0f : 1.0f; };
    return Vec3{sign(4) * point[first], sign(5) * point[second], sign(6) * point[3 - first - second]};
}

TEST_F(VoxTest, NestedNodesMoveTheCentresOfVoxelsAsMatricesDo) {
    // The example in the format's description.
    ASSERT_EQ(turnByByte(105, {1, 2, 3}), (Vec3{2, -3, -1}));
    const Voxel voxel{0, 3, 1};
    int count = 0;
    for (int byte = 0; byte < 128; ++byte) {
        const std::optional<Vec3> inner = turnByByte(byte, Vec3{0.5f, 3.5f, 1.5f} - Vec3{1, 2, 2});
        if (!inner) continue;
        const Vec3 center = turnByByte(105, *inner + Vec3{10, -20, 30}).value_or(Vec3{}) + Vec3{-1, 2, 300};
        const VoxFile file =
            load(vox::model({3, 4, 5}, {voxel}) + vox::transform(0, 1, {{"_r", "105"}, {"_t", "-1 2 300"}}) +
                 vox::group(1, {2}) + vox::transform(2, 3, {{"_r", std::to_string(byte)}, {"_t", "10 -20 30"}}) +
                 vox::shape(3, 0));
        const Cell cell = VoxelTerrain().cellAt({center.x, center.z, -center.y});
        EXPECT_EQ(file.parts.at(0).cellOf(voxel), cell) << byte;
        EXPECT_EQ(file.parts.at(0).bounds, (CellRange{cell, cell})) << byte;
        ++count;
    }
    EXPECT_EQ(count, 48);
}

TEST_F(VoxTest, HiddenNodesAndLayersAreLeftOutAndUnknownChunksSkipped) {
    const VoxFile file =
        load(dot() + dot() + vox::chunk("NEW!", "abc", "def") + vox::transform(0, 1) + vox::group(1, {2, 3, 4, 5}) +
             vox::transform(2, 6, {}, {{"_name", "one"}}, 0) + vox::transform(3, 6, {}, {{"_hidden", "1"}}) +
             vox::transform(4, 6, {}, {}, 1) + vox::transform(5, 6, {}, {{"_name", "two"}, {"_hidden", "0"}}) +
             vox::shape(6, 1) + vox::chunk("LAYR", vox::integers({1}) + vox::dictionary({{"_hidden", "1"}})));
    ASSERT_EQ(file.parts.size(), 2U);
    EXPECT_EQ(file.parts[0].name + file.parts[1].name, "onetwo");
    EXPECT_EQ(file.parts[1].model, 1U);
}

TEST_F(VoxTest, AnAnimationGivesItsFirstFrame) {
    EXPECT_EQ(load(dot() + dot()).parts.size(), 2U);
    EXPECT_EQ(load(vox::chunk("PACK", vox::integers({2})) + dot() + dot()).parts.size(), 1U);
    const std::string frames = vox::integers({0, 0, 2, 0}) + vox::dictionary({{"_f", "5"}}) + vox::integers({1}) +
                               vox::dictionary({{"_f", "0"}});
    EXPECT_EQ(load(dot() + dot() + vox::chunk("nSHP", frames)).parts.at(0).model, 1U);
}

TEST_F(VoxTest, EveryCutIsRefusedAndNoChangedByteDoesHarm) {
    const std::string whole =
        vox::file(dot() + vox::transform(0, 1, {{"_r", "4"}, {"_t", "1 2 3"}}) + vox::group(1, {2}) + vox::shape(2, 0));
    for (std::size_t size = 4; size < whole.size(); ++size) {
        EXPECT_THAT(errorOf(write("a.vox", whole.substr(0, size))), HasSubstr("cut short")) << size;
        std::string damaged = whole;
        damaged[size] = '\xFF';
        EXPECT_THAT(errorOf(write("a.vox", damaged)), testing::MatchesRegex("no error|a.vox: [^\n]+")) << size;
    }
}

TEST_F(VoxTest, DamageIsNamed) {
    EXPECT_EQ(errorOf(write("a.vox", "RIFF....")),
              R"(a.vox: this is no MagicaVoxel file: it does not start with "VOX ")");
    const std::string size = vox::chunk("SIZE", vox::integers({1, 1, 1})), shown = dot() + vox::shape(1, 0);
    const std::map<std::string, std::string> causes{
        {"", "holds no models"},
        {size, R"(has no "XYZI")"},
        {size + vox::chunk("XYZI", vox::integers({2'000'000'000})), "at byte 44 has a count of 2000000000"},
        {vox::model({1, 100'000, 1}, {}), "a side of 100000"},
        {vox::model({2, 2, 2}, {{0, 2, 0}}), "a voxel outside"},
        {shown + vox::transform(0, 0), "form a loop"},
        {shown + vox::transform(0, 7), "node 7 is missing"},
        {shown + vox::shape(1, 0), "repeats node 1"},
        {dot() + vox::shape(0, -1), "shows model -1"},
        {shown + vox::transform(0, 1, {{"_r", "5"}}), "the rotation 5"},
        {shown + vox::transform(0, 1, {{"_t", "1 2"}}), R"(the bad _t "1 2")"},
        {shown + vox::transform(0, 1, {{"_t", "0 -2147483648 0"}}), "moved by more than"}};
    for (const auto& [chunks, cause] : causes) EXPECT_THAT(errorOfChunks(chunks), HasSubstr(cause));
}

TEST_F(VoxTest, ASmallFileCannotAskForEndlessWork) {
    std::string doublings = vox::shape(60, 0);
    for (int id = 0; id < 60; ++id) doublings += vox::group(id, {id + 1, id + 1});
    EXPECT_THAT(errorOfChunks(vox::model({1, 1, 1}, {}) + doublings), HasSubstr("more than 262,144 nodes"));
    EXPECT_THAT(errorOfChunks(vox::model({1, 1, 1}, std::vector<Voxel>(4096)) + doublings),
                HasSubstr("more than 67,108,864 voxels"));
}

TEST_F(VoxTest, ASceneFilePlacesOneAndAddsBlocks) {
    write("art/dot.vox", vox::file(dot()));
    const Scene scene = loadScene(write("a.json", R"({"voxels": [{"file": "art\\dot.vox", "position": [10, 0, 0],
        "cellSize": 0.5, "layers": "terrain", "blocks": [{"from": [3, 1, 1], "to": [2, 0, 0], "color": "#FF0000"}]}]})"));
    EXPECT_EQ(scene.files.back(), pathOf("art/dot.vox"));
    const SceneTerrain& source = scene.terrains.at(0);
    EXPECT_EQ(source.layerMask, kLayerTerrain);
    EXPECT_EQ(scene.bounds(), (AABB{{10, 0, -0.5f}, {12, 1, 1}}));
    const auto terrain = makeTerrain(source);
    EXPECT_EQ(terrain->block({0, 0, -1}), 1);
    EXPECT_EQ(source.colors.at(terrain->block({2, 1, 0})), (Vec3{1, 0, 0}));
}

TEST_F(VoxTest, ARangeIsFilledWholeAcrossAnySeam) {
    const CellRange range{{-300, -2, 255}, {300, 1, 256}};
    SceneTerrain source;
    source.fills = {{range, 3}};
    const auto terrain = makeTerrain(source);
    EXPECT_EQ(terrain->bounds(), range);
    range.forEach([&](Cell cell) { ASSERT_EQ(terrain->block(cell), 3); });
}

TEST_F(VoxTest, BadVoxelsInASceneGetTheirLine) {
    const std::map<std::string, std::string> causes{
        {R"("name": "a")", R"(needs a "file" or "blocks")"},
        {R"("file": "gone.vox")", "gone.vox: there is no such file"},
        {R"("blocks": [{"from": [9999, 0, 0]}], "cellSize": 1e9, "position": [1e18, 0, 0])", "out of range"},
        {R"("blocks": [], "cellSize": 0)", R"("cellSize" must be from)"},
        {R"("blocks": [{"from": [0, 0.5, 0]}])", "takes whole numbers"},
        {R"("blocks": [{"from": [0, 0, 0], "color": "#12345g"}])", "six hex digits"},
        {R"("blocks": [{"from": [-1e6, -1e6, -1e6], "to": [1e6, 1e6, 1e6]}])", "more than 67,108,864 voxels"}};
    for (const auto& [members, cause] : causes)
        EXPECT_THAT(errorOf(write("a.json", "{\"voxels\": [\n{" + members + "}]}")),
                    testing::AllOf(testing::StartsWith("a.json:2: "), HasSubstr(cause)));
    EXPECT_THAT(errorOf(write("a.json", R"({"colliders": [{"model": "a.vox"}]})")), HasSubstr(R"(scene's "voxels")"));
}

}  // namespace
}  // namespace boxwood::io
