#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace boxwood::io {

/// The bytes that a "data:" URI holds in base 64. Nothing for a URI of another kind.
std::optional<std::string> dataOfUri(std::string_view uri);

/// The path that a relative URI stands for, such as "my art/a.bin" for "my%20art/a.bin".
std::string pathOfUri(std::string_view uri);

}  // namespace boxwood::io
