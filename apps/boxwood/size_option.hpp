#pragma once

#include "picture/picture_size.hpp"

#include <CLI/CLI.hpp>

#include <charconv>
#include <string>
#include <string_view>

namespace boxwood::app {

/// Adds `--size WIDTHxHEIGHT`, which writes to `size`.
inline void addSizeOption(CLI::App& command, PictureSize& size) {
    static constexpr int kLongestSide = 8192;
    const auto readSide = [](std::string_view digits) {
        int side = 0;
        const char* end = digits.data() + digits.size();
        if (std::from_chars(digits.data(), end, side).ptr != end || side < 1 || side > kLongestSide)
            throw CLI::ValidationError("--size takes WIDTHxHEIGHT, each from 1 to " + std::to_string(kLongestSide));
        return side;
    };
    const auto read = [readSide, &size](const std::string& text) {
        const std::size_t by = text.find_first_of("xX");
        size = {readSide(text.substr(0, by)), readSide(by == std::string::npos ? "" : text.substr(by + 1))};
    };
    command.add_option_function<std::string>("--size", read, "In pixels (default: 1280x720)")->type_name("WxH");
}

}  // namespace boxwood::app
