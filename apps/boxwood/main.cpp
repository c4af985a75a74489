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
    return boxwood::app::dispatch(arguments, {std::cout, std::cerr, isatty(kStandardError) != 0});
}
