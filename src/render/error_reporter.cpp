#include <boxwood/render/error_reporter.hpp>

#include <cstdio>
#include <utility>

namespace boxwood {

ErrorReporter::ErrorReporter(Handler onError) : m_onError(std::move(onError)) {}

bool ErrorReporter::fail(std::string_view where, std::string_view cause) {
    m_error.assign(where).append(": ").append(cause);
    if (m_onError) {
        m_onError(m_error);
    } else {
        std::fprintf(stderr, "boxwood: %s\n", m_error.c_str());
    }
    return false;
}

}  // namespace boxwood
