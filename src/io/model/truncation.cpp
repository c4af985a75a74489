#include "io/model/truncation.hpp"

#include <boxwood/io/limits.hpp>

#include "io/support/encoding.hpp"
#include "io/support/fault.hpp"
#include "io/support/files.hpp"
#include "io/support/little_endian.hpp"
#include "io/support/lower_case.hpp"

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

namespace boxwood::io {
namespace {

// Declared counts are kept in doubles, which no count can overflow.

std::size_t filledLineCount(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t\r\n", at)) != std::string_view::npos; ++count)
        at = text.find_first_of("\r\n", at);
    return count;
}

struct PlyProperty {
    /// The bytes that hold a list's length, or 0 for a single value.
    std::size_t lengthBytes = 0;
    std::size_t valueBytes = 0;
};

struct PlyElement {
    double count = 0;
    std::vector<PlyProperty> properties;
};

struct PlyHeader {
    std::string format;
    std::vector<PlyElement> elements;
};

/// A type that is not known counts as the smallest.
std::size_t bytesOfPlyType(const std::string& type) {
    if (type == "double" || type.ends_with("64")) return 8;
    if (type == "float" || type.ends_with("int") || type.ends_with("32")) return 4;
    return type.ends_with("short") || type.ends_with("16") ? 2 : 1;
}

PlyHeader readPlyHeader(std::string_view text) {
    PlyHeader header;
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string keyword, word, lengthType;
        words >> keyword >> word;
        if (keyword == "format") header.format = word;
        if (keyword == "element") words >> header.elements.emplace_back().count;
        if (keyword != "property" || header.elements.empty()) continue;
        if (word == "list") words >> lengthType >> word;
        header.elements.back().properties.push_back(
            {lengthType.empty() ? 0 : bytesOfPlyType(lengthType), bytesOfPlyType(word)});
    }
    return header;
}

/// Takes one record off the front of `body`, if it is all there.
bool skipPlyRecord(const PlyElement& element, bool isBigEndian, std::string_view& body) {
    for (const auto [lengthBytes, valueBytes] : element.properties) {
        if (body.size() < lengthBytes) return false;
        std::string length(body.substr(0, lengthBytes));
        if (isBigEndian) std::reverse(length.begin(), length.end());
        const std::uint64_t values = length.empty() ? 1 : littleEndian(length);
        if (values > (body.size() - lengthBytes) / valueBytes) return false;
        body.remove_prefix(lengthBytes + std::size_t(values) * valueBytes);
    }
    return true;
}

bool holdsEveryPlyRecord(const PlyHeader& header, std::string_view body) {
    if (header.format == "ascii") {
        double records = 0;
        for (const PlyElement& element : header.elements) records += element.count;
        return double(filledLineCount(body)) >= records;
    }
    const bool isBigEndian = header.format == "binary_big_endian";
    for (const PlyElement& element : header.elements) {
        for (std::size_t i = 0; double(i) < element.count && !element.properties.empty(); ++i)
            if (!skipPlyRecord(element, isBigEndian, body)) return false;
    }
    return true;
}

void requireWholePly(std::string_view bytes) {
    const std::size_t headerEnd = bytes.find("end_header");
    if (headerEnd == std::string_view::npos) throw Fault(R"(the PLY header has no "end_header")");
    std::size_t lineEnd = std::min(bytes.find_first_of("\r\n", headerEnd), bytes.size() - 1);
    if (bytes.substr(lineEnd).starts_with("\r\n")) ++lineEnd;
    if (!holdsEveryPlyRecord(readPlyHeader(bytes.substr(0, headerEnd)), bytes.substr(lineEnd + 1)))
        throw Fault("the file is cut short: it holds less than its PLY header declares");
}

/// Binary STL may start with "solid" too, so its length decides.
void requireWholeStl(std::string_view bytes) {
    constexpr std::size_t kCountAt = 80, kHeaderBytes = 84, kTriangleBytes = 50;
    const std::uint64_t binaryLength =
        bytes.size() < kHeaderBytes ? 0 : kHeaderBytes + kTriangleBytes * littleEndian(bytes.substr(kCountAt, 4));
    if (bytes.size() == binaryLength) return;

    const std::size_t lastFacet = bytes.rfind("facet normal");
    if (lastFacet != std::string_view::npos) {
        if (lowerCase(bytes.substr(lastFacet)).find("solid") == std::string::npos)
            throw Fault(R"(the file is cut short: its last facet has no "endsolid" after it)");
    } else if (bytes.size() < binaryLength && bytes.find('\0') != std::string_view::npos) {
        throw Fault("the file is cut short: it holds fewer triangles than its STL header declares");
    }
}

/// The first two numbers count the vertices and the faces, and each of those has a line.
void requireWholeOff(const std::string& text) {
    std::istringstream words(text);
    double records = 0;
    int numbers = 0;
    for (std::string word; numbers < 2 && words >> word;) {
        if (word.starts_with('#')) {
            std::getline(words, word);
        } else if (double count = 0; !word.ends_with("OFF") && std::istringstream(word) >> count) {
            records += count;
            ++numbers;
        }
    }
    if (double(filledLineCount(text)) <= records)
        throw Fault("the file is cut short: it holds less than its OFF header declares");
}

}  // namespace

void requireWholeModel(const std::filesystem::path& file) {
    readableSizeOf(file, kMaxModelFileBytes);
    const auto content = [&] { return decodeMarked(readBytes(file, kMaxModelFileBytes)); };
    const std::string extension = extensionOf(file);
    if (extension == ".ply") requireWholePly(content());
    if (extension == ".stl") requireWholeStl(content());
    if (extension == ".off") requireWholeOff(content());
}

}  // namespace boxwood::io
