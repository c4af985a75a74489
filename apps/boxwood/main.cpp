#include "dispatch.hpp"

#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv) {
    constexpr int kStandardError = 2;
    std::ios::sync_with_stdio(false);
    const std::vector<std::string> arguments(argv + (argc > 0 ? 1 : 0), argv + argc);
    // Streams of its own, since the standard ones are muted while a file is read.
    std::ostream out(std::cout.rdbuf()), err(std::cerr.rdbuf());
    err.tie(&out);
    err << std::unitbuf;
    return boxwood::app::dispatch(arguments, {out, err, isatty(kStandardError) != 0});
}
