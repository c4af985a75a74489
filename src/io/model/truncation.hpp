#pragma once

#include <filesystem>

namespace boxwood::io {

/// Throws a `Fault` for a file that is plainly not all there. Given one, Assimp 5.2 may never return (PLY), make up or
/// drop data (PLY, STL), or fill all memory (OFF).
void requireWholeModel(const std::filesystem::path& file);

}  // namespace boxwood::io
