#pragma once

#include <string>
#include <string_view>

namespace boxwood::io {

/// Only the letters of ASCII change, whatever the locale.
inline std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        if (c >= 'A' && c <= 'Z') c = char(c - 'A' + 'a');
    return lower;
}

}  // namespace boxwood::io
