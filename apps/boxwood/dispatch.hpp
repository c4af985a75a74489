#pragma once

#include "console.hpp"

#include <string>
#include <vector>

namespace boxwood::app {

inline constexpr int kExitBadInput = 1, kExitBadUsage = 2;
inline constexpr const char* kNotEnoughMemory = "there is not enough memory";

/// Runs `boxwood` with these arguments, which leave out the program's name, and gives its exit status.
int dispatch(const std::vector<std::string>& arguments, const Console& console);

}  // namespace boxwood::app
