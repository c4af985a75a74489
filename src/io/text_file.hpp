// From a file to UTF-8.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace boxwood::io {

/// Throws a `Fault` unless the path names a readable file with something in it.
void requireReadable(const std::filesystem::path& file);

/// Throws a `Fault` if the file only stands in for one that Git LFS has not fetched.
void refuseLfsPointer(const std::filesystem::path& file);

/// Throws a `Fault`.
std::string readBytes(const std::filesystem::path& file);

/// The file as UTF-8 with no byte order mark. It is UTF-16 if its mark says so. Throws a `Fault`.
std::string readText(const std::filesystem::path& file);

bool startsWith(const std::filesystem::path& file, std::string_view bytes);

bool hasByteOrderMark(const std::filesystem::path& file);

/// Only the letters of ASCII change.
std::string lowerCase(std::string_view text);

/// In lower case, with its dot.
std::string extensionOf(const std::filesystem::path& file);

}  // namespace boxwood::io
