#include "broadphase/support/buffer.hpp"

#include <cinttypes>
#include <cstdio>
#include <cstdlib>

namespace boxwood::detail {

void* allocateOrAbort(std::uint64_t bytes, std::align_val_t alignment) {
    if (bytes == std::size_t(bytes))
        if (void* const block = ::operator new(std::size_t(bytes), alignment, std::nothrow)) return block;
    std::fprintf(stderr, "boxwood: out of memory: %" PRIu64 " bytes could not be allocated\n", bytes);
    std::abort();
}

}  // namespace boxwood::detail
