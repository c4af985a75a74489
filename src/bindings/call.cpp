#include "bindings/call.hpp"

#include <boxwood/boxwood.h>
#include <boxwood/version.hpp>

#include <array>
#include <cstdio>

namespace boxwood::bindings {
namespace {

struct ThreadErrors {
    /// Of the call in progress. Empty unless it has been refused.
    std::array<char, 208> cause{};
    /// Of the call that ended last.
    std::array<char, 256> message{};
    bool isInCallback = false;
};

thread_local ThreadErrors threadErrors;

BwErrorCallback errorCallback = nullptr;
void* errorContext = nullptr;

void publishRefusal(ThreadErrors& errors, const char* name) {
    std::snprintf(errors.message.data(), errors.message.size(), "%s: %s", name, errors.cause.data());
    errors.cause[0] = '\0';
    if (!errorCallback || errors.isInCallback) return;

    // The callback may make calls of its own.
    const auto message = errors.message;
    errors.isInCallback = true;
    errorCallback(errorContext, message.data());
    errors.isInCallback = false;
    errors.message = message;
}

}  // namespace

bool refuse(const char* subject, const char* cause) {
    std::snprintf(threadErrors.cause.data(), threadErrors.cause.size(), "%s %s", subject, cause);
    return false;
}

void refuseAsCoreDoes(std::string_view message) {
    if (const std::size_t end = message.find(": "); end != std::string_view::npos) message.remove_prefix(end + 2);
    std::snprintf(threadErrors.cause.data(), threadErrors.cause.size(), "%.*s", int(message.size()), message.data());
}

bool isRefused() {
    return threadErrors.cause[0] != '\0';
}

void finishCall(const char* name) {
    ThreadErrors& errors = threadErrors;
    errors.message[0] = '\0';
    if (errors.cause[0] != '\0') publishRefusal(errors, name);
}

void callGame(FunctionRef<void()> callback) {
    if (!isRefused()) return callback();
    const auto cause = threadErrors.cause;
    threadErrors.cause[0] = '\0';
    callback();
    threadErrors.cause = cause;
}

}  // namespace boxwood::bindings

using namespace boxwood;
using namespace boxwood::bindings;

const char* bwVersion() {
    return kVersion;
}

const char* bwLastError() {
    return threadErrors.message[0] != '\0' ? threadErrors.message.data() : nullptr;
}

void bwSetErrorCallback(BwErrorCallback callback, void* context) {
    errorCallback = callback;
    errorContext = context;
    finishCall(__func__);
}
