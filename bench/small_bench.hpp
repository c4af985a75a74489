// What the benchmarks share that print a table or two and take no option but --smoke.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string_view>

namespace bench {

/// Whether the sizes are to be tiny. Any other argument ends the program, with status 2.
inline bool asksForSmoke(const char* program, int count, char** arguments) {
    if (count <= 1) return false;
    if (count == 2 && std::string_view(arguments[1]) == "--smoke") return true;
    std::fprintf(stderr, "usage: %s [--smoke]\n", program);
    std::exit(2);
}

/// The processor time that `work` takes.
template <class Work>
double secondsOf(Work work) {
    const std::clock_t start = std::clock();
    work();
    return double(std::clock() - start) / CLOCKS_PER_SEC;
}

}  // namespace bench
