#pragma once

#include <cstdint>
#include <string_view>

namespace boxwood::io {

/// The unsigned number in up to eight bytes, the lowest first.
inline std::uint64_t littleEndian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (std::size_t i = bytes.size(); i-- > 0;) number = number << 8 | static_cast<unsigned char>(bytes[i]);
    return number;
}

}  // namespace boxwood::io
