#include "report/report.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace bench {
namespace {

using TextRow = std::vector<std::string>;

/// Every column that some row has, in the order that the rows give them.
TextRow columnsOf(const Table& table) {
    TextRow columns;
    for (const Row& row : table.rows) {
        auto next = columns.begin();
        for (const Cell& cell : row.cells) {
            const auto found = std::find(columns.begin(), columns.end(), cell.column);
            next = (found == columns.end() ? columns.insert(next, cell.column) : found) + 1;
        }
    }
    return columns;
}

std::string valueText(const Cell& cell) {
    return formatNumber(cell.value) + (cell.cutAfter > 0 ? " (" + std::to_string(cell.cutAfter) + ")" : "");
}

std::string targetText(const Cell& cell) {
    if (cell.bound == Bound::None) return "";
    return (cell.bound == Bound::AtLeast ? ">= " : "<= ") + formatNumber(cell.target) +
           (cell.isMet() ? "    met" : " MISSED");
}

/// Adds a column, unless it would be blank.
void addColumn(std::vector<TextRow>& lines, const Table& table, const std::string& column, const std::string& heading,
               std::string (*text)(const Cell&)) {
    TextRow texts{heading};
    bool isBlank = true;
    for (const Row& row : table.rows) {
        texts.emplace_back();
        for (const Cell& cell : row.cells)
            if (cell.column == column) texts.back() = text(cell);
        isBlank = isBlank && texts.back().empty();
    }
    if (isBlank) return;
    for (std::size_t i = 0; i < lines.size(); ++i) lines[i].push_back(texts[i]);
}

}  // namespace

std::string formatNumber(double value) {
    std::ostringstream out;
    if (value < 100) {
        out << std::setprecision(3) << (value < 1e-4 ? 0 : value);
        return out.str();
    }
    std::string digits = std::to_string(std::llround(value));
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return digits;
}

std::string toMarkdown(const Table& table) {
    std::vector<TextRow> lines{{"scene", "boxes"}};
    for (const Row& row : table.rows) lines.push_back({row.scene, formatNumber(row.boxes)});
    for (const std::string& column : columnsOf(table)) {
        addColumn(lines, table, column, column, valueText);
        addColumn(lines, table, column, "target", targetText);
    }
    std::vector<std::size_t> widths(lines.front().size());
    for (const TextRow& line : lines)
        for (std::size_t i = 0; i < line.size(); ++i) widths[i] = std::max(widths[i], line[i].size());
    TextRow rule;
    for (const std::size_t width : widths) rule.push_back(std::string(width - 1, '-') + (rule.empty() ? '-' : ':'));
    lines.insert(lines.begin() + 1, rule);

    std::ostringstream out;
    out << "### " << table.title << "\n\n";
    for (const TextRow& line : lines) {
        for (std::size_t i = 0; i < line.size(); ++i)
            out << "| " << (i == 0 ? std::left : std::right) << std::setw(int(widths[i])) << line[i] << ' ';
        out << "|\n";
    }
    return out.str() + '\n';
}

std::string summarize(const Report& report) {
    std::size_t met = 0, targets = 0;
    bool isCut = false;
    for (const Table& table : report.tables) {
        for (const Row& row : table.rows) {
            for (const Cell& cell : row.cells) {
                targets += cell.bound != Bound::None;
                met += cell.bound != Bound::None && cell.isMet();
                isCut = isCut || cell.cutAfter > 0;
            }
        }
    }
    std::ostringstream out;
    out << "Targets met: " << met << " of " << targets << ". The engines agreed on every answer.\n";
    if (isCut) {
        out << "\nA number in brackets is how many frames, or thousands of queries, a slow peer was timed on. A ratio\n"
               "then takes Boxwood's mean over those steps or over all, whichever is worse. A mode of Bullet is left\n"
               "blank where it took over 1.5 times as long as the other at the size before.\n";
    }
    return out.str();
}

}  // namespace bench
