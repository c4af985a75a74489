#include "io/support/files.hpp"

#include <boxwood/io/text.hpp>

#include "io/support/fault.hpp"
#include "io/support/lower_case.hpp"

#include <fstream>
#include <system_error>

namespace boxwood::io {
namespace {

/// A path that was written on Windows or macOS may be wrong only in its letter case. If so, this is a hint at the
/// first name on it that differs.
std::string hintAtCase(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::path folder = ".";
    for (const std::filesystem::path& name : file) {
        if (exists(folder / name, error)) {
            folder /= name;
            continue;
        }
        const std::string wanted = lowerCase(pathText(name));
        for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
            const std::filesystem::path found = entry->path().filename();
            if (found != name && lowerCase(pathText(found)) == wanted)
                return "; letter case matters here: did you mean " + inQuotes(pathText(found)) + "?";
        }
        break;
    }
    return "";
}

}  // namespace

std::size_t readableSizeOf(const std::filesystem::path& file, std::size_t mostBytes) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(file, error);
    if (status.type() == std::filesystem::file_type::not_found) throw Fault("there is no such file" + hintAtCase(file));
    if (error) throw Fault("the file cannot be read: " + error.message());
    if (is_directory(status)) throw Fault("this is a folder, not a file");
    if (!is_regular_file(status)) throw Fault("this is a pipe or a device; save what it gives to a file first");

    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error || !std::ifstream(file)) throw Fault("the file cannot be opened; check its permissions");
    if (size == 0) throw Fault("the file is empty");
    if (size > mostBytes) throw Fault("the file is larger than " + std::to_string(mostBytes >> 20) + " MiB");
    constexpr std::string_view kLfsPointer = "version https://git-lfs";
    if (firstBytesOf(file, kLfsPointer.size()) == kLfsPointer)
        throw Fault("this is a Git LFS pointer, not the file itself; run git lfs pull");
    return std::size_t(size);
}

std::string readBytes(const std::filesystem::path& file, std::size_t mostBytes) {
    const std::size_t size = readableSizeOf(file, mostBytes);
    std::string bytes = firstBytesOf(file, size);
    if (bytes.size() != size) throw Fault("the file cannot be read to its end");
    return bytes;
}

std::string firstBytesOf(const std::filesystem::path& file, std::size_t count) {
    std::string bytes(count, '\0');
    std::ifstream stream(file, std::ios::binary);
    bytes.resize(std::size_t(stream.read(bytes.data(), std::streamsize(count)).gcount()));
    return bytes;
}

std::string extensionOf(const std::filesystem::path& file) {
    return lowerCase(pathText(file.extension()));
}

}  // namespace boxwood::io
