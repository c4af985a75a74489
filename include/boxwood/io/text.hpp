// Names and numbers as text. A name from a file may hold any bytes, so pass it through one of these to show it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace boxwood::io {

/// `text` as one line of valid UTF-8 that cannot steer a terminal. Control characters and those that turn the
/// direction of writing become escapes such as `\u001b`, and bytes that are not UTF-8 become U+FFFD.
std::string printable(std::string_view text);

/// `text` as a JSON string, quotes included, with the same escapes and replacements as `printable`.
std::string jsonString(std::string_view text);

/// Few digits that read back to the same float, also by way of a double. For a finite value, that is valid JSON.
std::string numberText(float value);

/// A path as UTF-8, and back, whatever the system's own encoding.
std::string pathText(const std::filesystem::path& path);
std::filesystem::path pathFromText(std::string_view text);

}  // namespace boxwood::io
