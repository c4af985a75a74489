// Files for the tests of the readers and of the command.
#pragma once

#include <boxwood/io/io.hpp>

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <string_view>

namespace boxwood::io {

inline std::filesystem::path inSource(std::string_view path) {
    return std::filesystem::path(BOXWOOD_SOURCE_DIR) / path;
}

/// From Debian's `assimp-testmodels`. A test skips itself where the file is not there.
inline std::filesystem::path publicModel(std::string_view path) {
    return std::filesystem::path("/usr/share/assimp/models") / path;
}

/// Gives each test a folder of its own.
class FileTest : public testing::Test {
protected:
    FileTest() { std::filesystem::create_directories(m_folder); }

    ~FileTest() override {
        std::error_code ignored;
        std::filesystem::remove_all(m_folder, ignored);
    }

    std::filesystem::path pathOf(std::string_view name) const { return m_folder / pathFromText(name); }

    std::filesystem::path write(std::string_view name, std::string_view bytes) const {
        std::filesystem::create_directories(pathOf(name).parent_path());
        std::ofstream(pathOf(name), std::ios::binary) << bytes;
        return pathOf(name);
    }

    /// The message that loading throws, with the test's folder taken out.
    std::string errorOf(const std::filesystem::path& file, const LoadOptions& options = {}) const {
        try {
            loadScene(file, options);
        } catch (const Error& error) {
            std::string message = error.what();
            const std::string folder = pathText(pathOf(""));
            for (std::size_t at = 0; (at = message.find(folder)) != std::string::npos;)
                message.erase(at, folder.size());
            return message;
        }
        return "no error";
    }

private:
    std::filesystem::path m_folder =
        std::filesystem::path(testing::TempDir()) / ("boxwood-" + std::to_string(std::random_device{}()));
};

inline std::string utf16Bytes(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : u"\uFEFF" + std::u16string(text))
        for (const int shift : {bigEndian ? 8 : 0, bigEndian ? 0 : 8}) bytes += char(unit >> shift);
    return bytes;
}

inline void expectNearBox(const AABB& box, const AABB& expected) {
    for (int axis = 0; axis < 3; ++axis) {
        EXPECT_NEAR(box.minimum[axis], expected.minimum[axis], 1e-4) << "axis " << axis;
        EXPECT_NEAR(box.maximum[axis], expected.maximum[axis], 1e-4) << "axis " << axis;
    }
}

}  // namespace boxwood::io
