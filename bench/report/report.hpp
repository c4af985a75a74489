// The benchmark's results, and the forms in which they are shown.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace bench {

enum class Bound { None, AtLeast, AtMost };

struct Cell {
    std::string column;
    double value = 0;
    /// Set where the value is a library's time.
    std::string library{};
    /// The number of timed steps, if the run was cut short. Otherwise 0.
    std::size_t cutAfter = 0;
    Bound bound = Bound::None;
    double target = 0;

    bool isMet() const { return bound == Bound::AtLeast ? value >= target : value <= target; }
};

struct Row {
    std::string scene;
    std::uint32_t boxes = 0;
    std::vector<Cell> cells;

    /// Adds a cell, if there is a value.
    void add(const std::string& column, std::optional<double> value, Bound bound = Bound::None,
             std::optional<double> target = {}) {
        if (!value) return;
        cells.push_back(
            {.column = column, .value = *value, .bound = target ? bound : Bound::None, .target = target.value_or(0)});
    }
};

struct Table {
    std::string name, title;
    std::vector<Row> rows{};
};

struct Report {
    /// The processor, the compiler and Boxwood's version.
    std::string machine;
    std::vector<Table> tables;
};

std::string describeMachine();

/// Three significant digits, or a whole number with commas.
std::string formatNumber(double value);

/// Markdown whose columns line up, so that it serves the terminal too.
std::string toMarkdown(const Table& table);

/// How many targets were met, and what the marks in the tables mean.
std::string summarize(const Report& report);

std::string toJson(const Report& report);
Report fromJson(const std::string& text);

/// Bars of each library's frame time, for each scene at the largest size. Throws if the report has no such times.
std::string toSvg(const Report& report);

}  // namespace bench
