#include <boxwood/geometry/box_collider.hpp>
#include <boxwood/io/layers.hpp>
#include <boxwood/io/text.hpp>

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstdlib>
#include <random>

namespace boxwood::io {
namespace {

TEST(Text, PrintableKeepsOrdinaryText) {
    EXPECT_EQ(printable(R"(Tür "7" <b> C:\new 木 …)"), R"(Tür "7" <b> C:\new 木 …)");
    EXPECT_EQ(printable(""), "");
}

TEST(Text, PrintableDisarmsWhatSteersATerminal) {
    EXPECT_EQ(printable("a\x1b[2J\n\x7f\xc2\x9b"), R"(a\u001b[2J\n\u007f\u009b)");
    EXPECT_EQ(printable(std::string{'\xe2', '\x80', '\xae', '\0'}), R"(\u202e\u0000)");
}

TEST(Text, BytesThatAreNotUtf8AreReplaced) {
    EXPECT_EQ(jsonString("caf\xe9 \"\\\xe2\x80"), "\"caf\uFFFD \\\"\\\\\uFFFD\"");
}

TEST(Text, NumbersAreShortAndReadBackExactly) {
    EXPECT_EQ(numberText(0.1f), "0.1");
    EXPECT_EQ(numberText(-3), "-3");
    std::mt19937 random(1);
    for (int i = 0; i < 5000; ++i) {
        const float value = i == 0 ? 7.038531e-26f : std::bit_cast<float>(std::uint32_t(random()));
        if (!std::isfinite(value)) continue;
        const std::string text = numberText(value);
        ASSERT_EQ(std::strtof(text.c_str(), nullptr), value) << text;
        ASSERT_EQ(float(std::strtod(text.c_str(), nullptr)), value) << text;
    }
}

TEST(Layers, GoByNameOrByBit) {
    EXPECT_EQ(layerMaskOf("Player"), kLayerPlayer);
    EXPECT_EQ(layerMaskOf("all"), kAllLayers);
    EXPECT_EQ(layerMaskOf("0"), kLayerDefault);
    EXPECT_EQ(layerMaskOf("31"), 0x80000000);
    for (const char* bad : {"", "32", "-1", "1.5", "enemy"}) EXPECT_FALSE(layerMaskOf(bad)) << bad;
}

}  // namespace
}  // namespace boxwood::io
