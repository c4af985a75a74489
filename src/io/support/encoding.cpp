#include "io/support/encoding.hpp"

#include <boxwood/io/text.hpp>

#include "io/support/fault.hpp"

#include <system_error>
#include <utility>

namespace boxwood::io {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF", kLittleEndianMark = "\xFF\xFE", kBigEndianMark = "\xFE\xFF";

std::string fromUtf16(std::string_view bytes, bool isBigEndian) {
    if (bytes.size() % 2 != 0) throw Fault("the file is UTF-16, but ends in the middle of a character");
    const std::size_t high = isBigEndian ? 0 : 1;
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(bytes[i]); };
    // A path is the standard library's one converter between the two that is not deprecated. It spends memory on each
    // slash, so it gets the text in pieces, none of which ends between the halves of a character.
    constexpr std::size_t kPieceUnits = 4096;
    std::string text;
    std::u16string piece;
    try {
        for (std::size_t i = 0; i < bytes.size(); i += 2) {
            piece += char16_t(byte(i + high) << 8 | byte(i + 1 - high));
            const bool isFirstHalf = (piece.back() & 0xFC00) == 0xD800;
            if (piece.size() >= kPieceUnits && !isFirstHalf) text += pathText(std::exchange(piece, {}));
        }
        return text + pathText(piece);
    } catch (const std::system_error&) {
        throw Fault("the file is UTF-16, but holds a broken character");
    }
}

}  // namespace

bool hasByteOrderMark(std::string_view bytes) {
    return bytes.starts_with(kUtf8Mark) || bytes.starts_with(kLittleEndianMark) || bytes.starts_with(kBigEndianMark);
}

std::string decodeMarked(std::string bytes) {
    if (!hasByteOrderMark(bytes)) return bytes;
    if (!bytes.starts_with(kUtf8Mark))
        return fromUtf16(std::string_view(bytes).substr(2), bytes.starts_with(kBigEndianMark));
    bytes.erase(0, kUtf8Mark.size());
    return bytes;
}

std::string decodeJson(std::string bytes) {
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) return fromUtf16(bytes, bytes[0] == '\0');
    return decodeMarked(std::move(bytes));
}

}  // namespace boxwood::io
