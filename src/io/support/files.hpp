// From a path to bytes. What cannot be read throws a `Fault`.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace boxwood::io {

/// Refuses all but a regular file that holds from 1 to `mostBytes` bytes, and is no Git LFS pointer. It does not open
/// a pipe or a device, which may never answer or never end.
std::size_t readableSizeOf(const std::filesystem::path& file, std::size_t mostBytes);

/// Calls `readableSizeOf` first.
std::string readBytes(const std::filesystem::path& file, std::size_t mostBytes);

/// Up to `count` bytes of a regular file. It does not throw.
std::string firstBytesOf(const std::filesystem::path& file, std::size_t count);

/// In lower case, with its dot.
std::string extensionOf(const std::filesystem::path& file);

}  // namespace boxwood::io
