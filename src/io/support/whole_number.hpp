#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <string_view>

namespace boxwood::io {

/// The number that all of `text` spells in decimal digits, if it is below `limit`.
inline std::optional<std::size_t> wholeNumberBelow(std::size_t limit, std::string_view text) {
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number >= limit) return std::nullopt;
    return number;
}

}  // namespace boxwood::io
