#include "io/ply_length.hpp"

#include "io/fault.hpp"

#include <algorithm>
#include <sstream>
#include <string>

namespace boxwood::io {
namespace {

/// A type that is not known counts as the smallest.
int bytesOfPlyType(const std::string& type) {
    if (type == "double" || type.ends_with("64")) return 8;
    if (type == "float" || type.ends_with("int") || type.ends_with("32")) return 4;
    return type.ends_with("short") || type.ends_with("16") ? 2 : 1;
}

std::size_t filledLineCount(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t\r\n", at)) != std::string_view::npos; ++count)
        at = text.find_first_of("\r\n", at);
    return count;
}

}  // namespace

void requireWholePly(std::string_view bytes) {
    const std::size_t headerEnd = bytes.find("end_header");
    if (headerEnd == std::string_view::npos) throw Fault(R"(the PLY header has no "end_header")");
    const std::string_view body = bytes.substr(std::min(bytes.find_first_of("\r\n", headerEnd), bytes.size() - 1) + 1);

    // Doubles, so that no declared count can overflow them.
    double records = 0, allRecords = 0, leastBytes = 0;
    bool isText = false;
    std::istringstream header(std::string(bytes.substr(0, headerEnd)));
    for (std::string line; std::getline(header, line);) {
        std::istringstream words(line);
        std::string keyword, word;
        words >> keyword >> word;
        if (keyword == "format") isText = word == "ascii";
        if (keyword == "element" && words >> records) allRecords += records;
        // A list takes at least its length, whose type comes next.
        if (keyword == "property" && (word != "list" || words >> word)) leastBytes += records * bytesOfPlyType(word);
    }

    // Text has a line for each record.
    const bool isShort = isText ? double(filledLineCount(body)) < allRecords : double(body.size()) < leastBytes;
    if (isShort) throw Fault("the file is cut short: it holds less than its PLY header declares");
}

}  // namespace boxwood::io
