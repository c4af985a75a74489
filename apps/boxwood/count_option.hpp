#pragma once

#include <CLI/CLI.hpp>

#include <charconv>
#include <string>

namespace boxwood::app {

/// Adds an option that takes a whole number and writes to `count`. CLI11's own would read 010 as octal.
inline CLI::Option* addCountOption(CLI::App& command, const std::string& name, int& count, int least, int most,
                                   const std::string& help) {
    const auto read = [name, &count, least, most](const std::string& text) {
        const char* end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, count);
        if (error != std::errc{} || stop != end || count < least || count > most)
            throw CLI::ValidationError(name + " takes a whole number from " + std::to_string(least) + " to " +
                                       std::to_string(most));
    };
    return command.add_option_function<std::string>(name, read, help)->option_text("N");
}

}  // namespace boxwood::app
