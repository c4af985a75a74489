#include "table.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

namespace boxwood::app {
namespace {

/// A longer cell pushes the rest of its own row along, and does not widen every row.
constexpr std::size_t kWidestColumn = 48;

std::size_t characterCount(const std::string& utf8) {
    return std::size_t(
        std::count_if(utf8.begin(), utf8.end(), [](unsigned char byte) { return (byte & 0xC0) != 0x80; }));
}

}  // namespace

void printTable(std::ostream& out, const std::vector<Column>& columns, std::size_t rowCount,
                const std::function<Row(std::size_t)>& rowAt) {
    Row headings;
    for (const Column& column : columns) headings.push_back(column.heading);
    const auto forEachRow = [&](const auto& visit) {
        visit(headings);
        for (std::size_t i = 0; i < rowCount; ++i) visit(rowAt(i));
    };

    std::vector<std::size_t> widths(columns.size());
    forEachRow([&](const Row& row) {
        for (std::size_t i = 0; i < widths.size(); ++i)
            widths[i] = std::clamp(characterCount(row[i]), widths[i], kWidestColumn);
    });
    forEachRow([&](const Row& row) {
        std::string line;
        for (std::size_t i = 0; i < widths.size(); ++i) {
            const std::string padding(widths[i] - std::min(widths[i], characterCount(row[i])), ' ');
            line += (columns[i].align == Align::Left ? row[i] + padding : padding + row[i]) + "  ";
        }
        line.erase(line.find_last_not_of(' ') + 1);
        out << line << '\n';
    });
}

std::string shortNumber(double value) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.6g", value == 0 ? 0 : value);
    return text.data();
}

std::string countOf(std::size_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace boxwood::app
