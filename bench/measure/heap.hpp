#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace bench {

/// Small blocks and mapped ones alike. Zero where it cannot be known, as under a sanitizer.
inline double heapInUse() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd);
#else
    return 0;
#endif
}

}  // namespace bench
