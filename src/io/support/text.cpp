#include <boxwood/io/text.hpp>

#include <nlohmann/json.hpp>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>

namespace boxwood::io {
namespace {

struct SteeringCharacter {
    unsigned code = 0;
    /// In bytes. It is 0 if there is no such character.
    std::size_t length = 0;
};

/// The character at the start of valid UTF-8, if JSON lets it through and yet it acts on a terminal or an editor:
/// DEL, the C1 controls, the line and paragraph separators, and the overrides and isolates of direction.
SteeringCharacter steeringCharacterAt(std::string_view text) {
    const auto byte = [&](std::size_t i) { return unsigned(static_cast<unsigned char>(text[i])); };
    if (byte(0) == 0x7F) return {0x7F, 1};
    if (byte(0) == 0xC2 && byte(1) < 0xA0) return {byte(1), 2};
    if (byte(0) != 0xE2) return {};
    const unsigned code = 0x2000 | (byte(1) & 0x3F) << 6 | (byte(2) & 0x3F);
    const bool steers = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return {code, steers ? 3U : 0U};
}

double doubleOf(const std::string& text) {
#ifdef __cpp_lib_to_chars
    double value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
#else
    // Slower, but libc++ has no `from_chars` for doubles, and `strtod` follows the locale.
    return nlohmann::json::parse(text).get<double>();
#endif
}

}  // namespace

std::string jsonString(std::string_view text) {
    const std::string json = nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    std::string safe;
    for (std::size_t i = 0; i < json.size();) {
        const SteeringCharacter found = steeringCharacterAt(std::string_view(json).substr(i));
        if (found.length == 0) {
            safe += json[i++];
        } else {
            std::array<char, 16> escape{};
            std::snprintf(escape.data(), escape.size(), "\\u%04x", found.code);
            safe += escape.data();
            i += found.length;
        }
    }
    return safe;
}

std::string printable(std::string_view text) {
    // People need neither the quotes round it, nor escapes for quotes and backslashes.
    const std::string json = jsonString(text);
    std::string plain;
    for (std::size_t i = 1; i + 1 < json.size(); ++i) {
        if (json[i] == '\\' && (json[i + 1] == '\\' || json[i + 1] == '"')) ++i;
        plain += json[i];
    }
    return plain;
}

std::string numberText(float value) {
    const auto shortest = [](auto number) {
        std::array<char, 32> digits{};
        return std::string(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    };
    if (value == 0) return "0";
    // Most JSON readers round to a double first, and two roundings can miss, as they do for 7.038531e-26.
    const std::string text = shortest(value);
    const bool readsBack = !std::isfinite(value) || float(doubleOf(text)) == value;
    return readsBack ? text : shortest(double(value));
}

std::string pathText(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path pathFromText(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

}  // namespace boxwood::io
