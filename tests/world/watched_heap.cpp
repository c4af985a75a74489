#include "world/watched_heap.hpp"

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

namespace {

using boxwood::test::heap;

/// It lies just before the aligned block.
struct Header {
    void* start;
    std::size_t size;
};

void* tryToAllocate(std::size_t size, std::size_t alignment) {
    if (heap.bytes + size > heap.cap) return nullptr;
    const Header header{std::malloc(size + alignment + sizeof(Header)), size};
    if (!header.start) return nullptr;
    ++heap.allocations;
    heap.bytes += size;
    char* const first = static_cast<char*>(header.start) + sizeof(Header);
    char* const block = first + (alignment - std::uintptr_t(first) % alignment);
    std::memcpy(block - sizeof(Header), &header, sizeof(Header));
    return block;
}

void* allocate(std::size_t size, std::size_t alignment) {
    if (void* const block = tryToAllocate(size, alignment)) return block;
    throw std::bad_alloc();
}

void release(void* block) {
    if (!block) return;
    Header header{};
    std::memcpy(&header, static_cast<char*>(block) - sizeof(Header), sizeof(Header));
    heap.bytes -= header.size;
    std::free(header.start);
}

constexpr std::size_t kUsual = __STDCPP_DEFAULT_NEW_ALIGNMENT__;

}  // namespace

// clang-format off
void* operator new(std::size_t size) { return allocate(size, kUsual); }
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return tryToAllocate(size, kUsual); }
void* operator new(std::size_t size, std::align_val_t alignment) { return allocate(size, std::size_t(alignment)); }
void* operator new(std::size_t size, std::align_val_t alignment, const std::nothrow_t&) noexcept {
    return tryToAllocate(size, std::size_t(alignment));
}
void operator delete(void* block) noexcept { release(block); }
void operator delete(void* block, std::size_t) noexcept { release(block); }
void operator delete(void* block, std::align_val_t) noexcept { release(block); }
void operator delete(void* block, std::size_t, std::align_val_t) noexcept { release(block); }
// clang-format on
