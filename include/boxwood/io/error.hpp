#pragma once

#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string_view>

namespace boxwood::io {

/// What the readers throw. `what()` is one line that is safe to print: "FILE: CAUSE" or "FILE:LINE: CAUSE".
class Error : public std::runtime_error {
public:
    /// Lines count from 1, and 0 means none.
    Error(const std::filesystem::path& file, std::string_view cause, std::size_t line = 0);
};

}  // namespace boxwood::io
