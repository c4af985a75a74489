#include <boxwood/io/error.hpp>

#include <boxwood/io/text.hpp>

#include "io/fault.hpp"

namespace boxwood::io {

Error::Error(const std::filesystem::path& file, std::string_view cause, std::size_t line)
    : std::runtime_error(
          printable(pathText(file) + (line ? ":" + std::to_string(line) : "") + ": " + std::string(cause))) {}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t kLongestQuote = 80;
    return '"' + printable(text.substr(0, kLongestQuote)) + (text.size() > kLongestQuote ? "...\"" : "\"");
}

}  // namespace boxwood::io
