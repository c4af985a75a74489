#pragma once

#include <boxwood/io/text.hpp>
#include <boxwood/world/world.hpp>

#include <CLI/CLI.hpp>

#include <optional>
#include <sstream>
#include <string>

namespace boxwood::app {

/// Reads X,Y,Z, also with spaces and in the brackets of a scene file or of a table.
inline std::optional<Vec3> pointIn(std::string text) {
    if ((text.starts_with('[') && text.ends_with(']')) || (text.starts_with('(') && text.ends_with(')')))
        text = text.substr(1, text.size() - 2);
    std::istringstream in(text);
    Vec3 point;
    char first = 0, second = 0, more = 0;
    if (!(in >> point.x >> first >> point.y >> second >> point.z) || first != ',' || second != ',' || in >> more)
        return {};
    return point;
}

/// Adds an option that takes X,Y,Z and writes to `point`.
inline CLI::Option* addPointOption(CLI::App& command, const std::string& name, std::optional<Vec3>& point,
                                   const std::string& help) {
    const auto read = [name, &point](const std::string& text) {
        point = pointIn(text);
        if (!point || !isWithin(*point, kMaxCoordinate))
            throw CLI::ValidationError(name + " takes three numbers X,Y,Z, each up to " +
                                       io::numberText(kMaxCoordinate) + " in size");
    };
    return command.add_option_function<std::string>(name, read, help)->option_text("X,Y,Z");
}

}  // namespace boxwood::app
