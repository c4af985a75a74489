#include "dispatch.hpp"

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <new>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace {

/// The core cannot throw, and would abort.
[[noreturn]] void exitForLackOfMemory() {
    std::fprintf(stderr, "boxwood: %s\n", boxwood::app::kNotEnoughMemory);
    std::_Exit(boxwood::app::kExitBadInput);
}

}  // namespace

int main(int argc, char** argv) {
    constexpr int kStandardError = 2;
    std::set_new_handler(exitForLackOfMemory);
    std::ios::sync_with_stdio(false);
    const std::vector<std::string> arguments(argv + (argc > 0 ? 1 : 0), argv + argc);
    // Streams of its own, since the standard ones are muted while a file is read.
    std::ostream out(std::cout.rdbuf()), err(std::cerr.rdbuf());
    err.tie(&out);
    err << std::unitbuf;
    return boxwood::app::dispatch(arguments, {out, err, isatty(kStandardError) != 0});
}
