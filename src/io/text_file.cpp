#include "io/text_file.hpp"

#include <boxwood/io/text.hpp>

#include "io/fault.hpp"

#include <fstream>
#include <system_error>

namespace boxwood::io {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF", kLittleEndianMark = "\xFF\xFE", kBigEndianMark = "\xFE\xFF";

bool isUtf16(std::string_view bytes) {
    return bytes.starts_with(kLittleEndianMark) || bytes.starts_with(kBigEndianMark);
}

std::string fromUtf16(std::string_view bytes) {
    const std::size_t high = bytes.starts_with(kBigEndianMark) ? 0 : 1;
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(bytes[i]); };
    std::u16string units;
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) units += char16_t(byte(i + high) << 8 | byte(i + 1 - high));
    try {
        // A path is the standard library's one converter between the two that is not deprecated.
        if (bytes.size() % 2 == 0) return pathText(units);
    } catch (const std::system_error&) {
        throw Fault("the file is marked as UTF-16, but holds a broken character");
    }
    throw Fault("the file is marked as UTF-16, but ends in the middle of a character");
}

/// Zeros stand for bytes past the end.
std::string firstBytesOf(const std::filesystem::path& file, std::size_t count) {
    std::string start(count, '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::streamsize(count));
    return start;
}

}  // namespace

void requireReadable(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(file, error);
    if (status.type() == std::filesystem::file_type::not_found) throw Fault("there is no such file");
    if (error) throw Fault("the file cannot be read: " + error.message());
    if (is_directory(status)) throw Fault("this is a folder, not a file");
    if (!is_regular_file(status)) throw Fault("this is not a regular file");
    if (!std::ifstream(file)) throw Fault("the file cannot be opened; check its permissions");
    if (std::filesystem::file_size(file, error) == 0) throw Fault("the file is empty");
}

void refuseLfsPointer(const std::filesystem::path& file) {
    if (startsWith(file, "version https://git-lfs"))
        throw Fault("this is a Git LFS pointer, not the model; run git lfs pull");
}

std::string readBytes(const std::filesystem::path& file) {
    requireReadable(file);
    std::error_code error;
    const auto size = std::filesystem::file_size(file, error);
    std::string bytes(error ? 0 : std::size_t(size), '\0');
    if (error || !std::ifstream(file, std::ios::binary).read(bytes.data(), std::streamsize(bytes.size())))
        throw Fault("the file cannot be read");
    return bytes;
}

std::string readText(const std::filesystem::path& file) {
    std::string bytes = readBytes(file);
    if (isUtf16(bytes)) return fromUtf16(bytes);
    if (bytes.starts_with(kUtf8Mark)) bytes.erase(0, kUtf8Mark.size());
    return bytes;
}

bool startsWith(const std::filesystem::path& file, std::string_view bytes) {
    return firstBytesOf(file, bytes.size()) == bytes;
}

bool hasByteOrderMark(const std::filesystem::path& file) {
    const std::string start = firstBytesOf(file, kUtf8Mark.size());
    return start == kUtf8Mark || isUtf16(start);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        if (c >= 'A' && c <= 'Z') c = char(c - 'A' + 'a');
    return lower;
}

std::string extensionOf(const std::filesystem::path& file) {
    return lowerCase(pathText(file.extension()));
}

}  // namespace boxwood::io
