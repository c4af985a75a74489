// From the bytes of a text file to UTF-8. Broken UTF-16 throws a `Fault`.
#pragma once

#include <string>
#include <string_view>

namespace boxwood::io {

/// It looks at no more than three bytes.
bool hasByteOrderMark(std::string_view bytes);

/// Follows and drops a byte order mark. Bytes that have none stay as they are, so they may be binary.
std::string decodeMarked(std::string bytes);

/// Knows UTF-16 without a mark too, since JSON begins with ASCII.
std::string decodeJson(std::string bytes);

}  // namespace boxwood::io
