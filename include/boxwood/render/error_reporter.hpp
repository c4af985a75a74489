#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace boxwood {

/// How the back ends say what went wrong, in release builds too. One that could not be built is harmless: `error`
/// holds the reason, and its `draw` returns false.
class ErrorReporter {
public:
    /// Told of each failure, with the driver's own words where there are any. If unset, they go to stderr.
    using Handler = std::function<void(std::string_view message)>;

    /// The latest failure, such as "AABBRenderer: vkAllocateMemory: VK_ERROR_OUT_OF_DEVICE_MEMORY". Empty if none.
    const std::string& error() const { return m_error; }

protected:
    explicit ErrorReporter(Handler onError);

    /// Always false, for the caller to return.
    bool fail(std::string_view where, std::string_view cause);

private:
    Handler m_onError;
    std::string m_error;
};

}  // namespace boxwood
