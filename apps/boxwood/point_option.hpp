#pragma once

#include <boxwood/io/text.hpp>
#include <boxwood/world/world.hpp>

#include <CLI/CLI.hpp>

#include <optional>
#include <string>
#include <vector>

namespace boxwood::app {

/// Adds an option that takes X,Y,Z and writes to `point`.
inline CLI::Option* addPointOption(CLI::App& command, const std::string& name, std::optional<Vec3>& point,
                                   const std::string& help) {
    const auto read = [name, &point](const std::vector<float>& numbers) {
        if (numbers.size() != 3 || !isWithin(Vec3::from(numbers), kMaxCoordinate))
            throw CLI::ValidationError(name + " takes three numbers X,Y,Z, each up to " +
                                       io::numberText(kMaxCoordinate) + " in size");
        point = Vec3::from(numbers);
    };
    return command.add_option_function<std::vector<float>>(name, read, help)
        ->delimiter(',')
        ->allow_extra_args(false)
        ->option_text("X,Y,Z");
}

}  // namespace boxwood::app
