#pragma once

#include <cstddef>
#include <functional>
#include <ostream>
#include <string>
#include <vector>

namespace boxwood::app {

enum class Align { Left, Right };

struct Column {
    std::string heading;
    Align align = Align::Right;
};

/// One cell for each column. A user's text must have gone through `io::printable`.
using Row = std::vector<std::string>;

/// Prints aligned columns under their headings. It asks for each row twice, so that it need not hold millions.
void printTable(std::ostream& out, const std::vector<Column>& columns, std::size_t rowCount,
                const std::function<Row(std::size_t)>& rowAt);

/// Six significant digits, for people.
std::string shortNumber(double value);

/// Such as "1 pair" or "3 pairs".
std::string countOf(std::size_t count, const std::string& noun);

}  // namespace boxwood::app
