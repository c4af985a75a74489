// Times the mover against Bullet's character controller, and measures voxel terrain.
#include "motion/tables.hpp"

#include <cstdio>
#include <string_view>

int main(int count, char** arguments) {
    const bool isSmoke = count == 2 && std::string_view(arguments[1]) == "--smoke";
    if (count > 1 && !isSmoke) {
        std::fputs("usage: boxwood_bench_motion [--smoke]\n", stderr);
        return 2;
    }
    for (const auto report : {bench::reportCharacters, bench::reportVoxelMoves, bench::reportVoxelBytes}) {
        if (!report(isSmoke)) {
            std::fputs("boxwood_bench_motion: the work above went wrong, so its figures mean nothing\n", stderr);
            return 1;
        }
        std::puts("");
    }
}
