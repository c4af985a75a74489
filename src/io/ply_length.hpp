#pragma once

#include <string_view>

namespace boxwood::io {

/// Throws a `Fault` if a PLY file is shorter than its header says. Assimp 5.2 never returns from one that ends in its
/// header, and makes up the data of one that ends later.
void requireWholePly(std::string_view bytes);

}  // namespace boxwood::io
