#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace boxwood::io {

/// Thrown where the cause is known and the file is not. `loadModel` and `loadScene` turn it into an `Error`.
class Fault : public std::runtime_error {
public:
    explicit Fault(const std::string& cause, std::size_t line = 0) : std::runtime_error(cause), m_line(line) {}

    std::size_t line() const { return m_line; }

private:
    std::size_t m_line;
};

inline constexpr std::string_view kOutOfMemory = "there is not enough memory to read the file";

/// A user's text in quotes, for a message. Long text is cut short.
std::string inQuotes(std::string_view text);

}  // namespace boxwood::io
