// Each function measures one thing, prints a Markdown table, and returns whether the work was really done.
#pragma once

#include <ctime>

namespace bench {

/// `isSmoke` makes the sizes tiny.
bool reportCharacters(bool isSmoke);
bool reportVoxelMoves(bool isSmoke);
bool reportVoxelBytes(bool isSmoke);

/// The processor time that `work` takes.
template <class Work>
double secondsOf(Work work) {
    const std::clock_t start = std::clock();
    work();
    return double(std::clock() - start) / CLOCKS_PER_SEC;
}

}  // namespace bench
