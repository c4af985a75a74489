#pragma once

#include <boxwood/io/vox.hpp>

#include <string_view>

namespace boxwood::io {

/// `loadVox` for the bytes of a file. Throws a `Fault`.
VoxFile readVox(std::string_view bytes);

}  // namespace boxwood::io
