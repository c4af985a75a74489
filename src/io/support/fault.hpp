#pragma once

#include <boxwood/io/error.hpp>

#include <cstddef>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>

namespace boxwood::io {

/// Thrown where the cause is known and the file is not.
class Fault : public std::runtime_error {
public:
    explicit Fault(const std::string& cause, std::size_t line = 0) : std::runtime_error(cause), m_line(line) {}

    std::size_t line() const { return m_line; }

private:
    std::size_t m_line;
};

/// Gives what `read` does, and turns its failure into an `Error` that names the file.
template <class Read>
auto blamingFile(const std::filesystem::path& file, Read read) {
    try {
        return read();
    } catch (const Fault& fault) {
        throw Error(file, fault.what(), fault.line());
    } catch (const std::bad_alloc&) {
        throw Error(file, "there is not enough memory to read the file");
    }
}

/// A user's text in quotes, for a message. Long text is cut short.
std::string inQuotes(std::string_view text);

/// Such as "more than 262,144 nodes".
std::string moreThan(std::size_t limit, std::string_view things);

}  // namespace boxwood::io
