#include <boxwood/io/error.hpp>

#include <boxwood/io/text.hpp>

#include "io/support/fault.hpp"

namespace boxwood::io {

Error::Error(const std::filesystem::path& file, std::string_view cause, std::size_t line)
    : std::runtime_error(
          printable(pathText(file) + (line ? ":" + std::to_string(line) : "") + ": " + std::string(cause))) {}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t kLongestQuote = 80;
    return '"' + printable(text.substr(0, kLongestQuote)) + (text.size() > kLongestQuote ? "...\"" : "\"");
}

std::string moreThan(std::size_t limit, std::string_view things) {
    std::string digits = std::to_string(limit);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
    return "more than " + digits + " " + std::string(things);
}

}  // namespace boxwood::io
