#include "io/test_files.hpp"
#include "io/vox_test_file.hpp"

#include <gmock/gmock.h>

#include <sys/stat.h>

namespace boxwood::io {
namespace {

class FileLimits : public FileTest {
protected:
    static std::string repeated(std::string_view text, std::size_t count) {
        std::string all;
        for (std::size_t i = 0; i < count; ++i) all += text;
        return all;
    }

    std::filesystem::path writeList(const std::string& key, const std::string& entries) const {
        return write("a.json", "{" + jsonString(key) + ": [" + entries + "]}");
    }
};

TEST_F(FileLimits, ALargeFileIsRefusedUnread) {
    for (const auto& [name, limit] :
         {std::pair{"a.json", kMaxSceneFileBytes}, {"a.vox", kMaxModelFileBytes}, {"a.obj", kMaxModelFileBytes}}) {
        resize_file(write(name, ""), limit + 1);
        EXPECT_THAT(errorOf(pathOf(name)), testing::EndsWith("larger than " + std::to_string(limit >> 20) + " MiB"));
    }
}

TEST_F(FileLimits, APipeIsNeverOpened) {
    for (const char* name : {"a.json", "a.vox", "a.glb", "a.mtl"}) {
        ASSERT_EQ(mkfifo(pathOf(name).c_str(), 0600), 0);
        EXPECT_THAT(errorOf(pathOf(name)), testing::HasSubstr("this is a pipe or a device"));
    }
    EXPECT_EQ(errorOf(write("b.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")), "no error");
}

TEST_F(FileLimits, ValuesAreCountedBeforeAnyIsKept) {
    // The scene and its list are values too.
    const std::string zeros = repeated(repeated("0,", 4096), kMaxJsonValues / 4096).substr(2);
    EXPECT_EQ(errorOf(writeList("colliders", zeros)), "a.json: the file holds more than 33,554,432 values");
}

TEST_F(FileLimits, ANameHasALongestLength) {
    const auto errorOfName = [&](std::size_t length) {
        return errorOf(
            writeList("colliders", R"({"extents": [1, 1, 1], "name": ")" + std::string(length, 'a') + "\"}"));
    };
    EXPECT_EQ(errorOfName(kMaxNameBytes), "no error");
    EXPECT_EQ(errorOfName(kMaxNameBytes + 1), R"(a.json:1: "name" has more than 1,024 bytes)");
}

TEST_F(FileLimits, ModelsCannotMultiplyWithoutEnd) {
    std::string parts = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    for (int i = 0; i < 1024; ++i) parts += "o " + std::to_string(i) + "\nf 1 2 3\n";
    write("parts.obj", parts);
    EXPECT_EQ(errorOf(writeList("colliders", repeated("{\"model\": \"parts.obj\"},\n", 3000))),
              "a.json:2048: the models have more than 4,194,304 nodes, parts, joints and tracks in all");

    constexpr std::int64_t kTriangles = 40'000;
    write("big.stl", std::string(80, ' ') + vox::integers({kTriangles}) + std::string(50 * kTriangles, '\0'));
    EXPECT_EQ(errorOf(writeList("colliders", repeated(R"({"model": "big.stl"},)", 9000)), {.tight = true}),
              "a.json: tight boxes would visit more than 1,073,741,824 vertices");
}

TEST_F(FileLimits, AFileIsReadOnceHoweverItIsNamed) {
    write("art/a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    write("art/a.vox", vox::file(vox::model({1, 1, 1}, {{}})));
    const Scene scene =
        loadScene(write("a.json", R"({"colliders": [{"model": "art/a.obj"}, {"model": "./art/../art/a.obj"}],
        "voxels": [{"file": "art/a.vox"}, {"file": "art/./a.vox"}]})"));
    EXPECT_EQ(scene.instances.at(0).model, scene.instances.at(1).model);
    EXPECT_EQ(scene.terrains.at(0).vox, scene.terrains.at(1).vox);
    EXPECT_EQ(scene.files.size(), 3U);
}

TEST_F(FileLimits, VoxelsAreCountedByTheirGridsAndChunks) {
    EXPECT_EQ(errorOf(writeList("voxels", repeated(R"({"blocks": []},)", kMaxTerrains + 1))),
              "a.json:1: the scene has more than 4,096 grids of voxels");

    // The line lies in 125,001 chunks, and each copy of the .vox in 4,096.
    const std::string line = R"({"blocks": [{"from": [-1e6, 0, 0], "to": [1e6, 0, 0]}]},)";
    std::vector<Voxel> lattice;
    CellRange{{0, 0, 0}, {15, 15, 15}}.forEach([&](Cell cell) {
        lattice.push_back({std::uint8_t(16 * cell.x), std::uint8_t(16 * cell.y), std::uint8_t(16 * cell.z)});
    });
    write("a.vox", vox::file(vox::model({256, 256, 256}, lattice)));
    EXPECT_EQ(errorOf(writeList("voxels", line + repeated("\n{\"file\": \"a.vox\"},", 40))),
              "a.json:35: the voxels are spread over more than 262,144 chunks of 16 cells a side");
}

}  // namespace
}  // namespace boxwood::io
