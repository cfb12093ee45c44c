#include "platform/memory.hpp"

#include <sys/mman.h>
#include <cstring>
#include <memory>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace lintel {

#ifdef __EMSCRIPTEN__
// Its `mmap` writes zeros, and so would make the browser find memory for every page.
void* reserve_memory(std::size_t bytes) {
    return operator new(bytes);
}

void release_memory(void* start, std::size_t /*bytes*/) {
    operator delete(start);
}
#else
void* reserve_memory(std::size_t bytes) {
    void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED) throw std::bad_alloc();
    return start;
}

void release_memory(void* start, std::size_t bytes) {
    munmap(start, bytes);
}
#endif

// A page is committed when it is first touched.
bool commit_memory(void* /*start*/, std::size_t /*bytes*/) {
    return true;
}

void prefer_large_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#if defined(__linux__) && defined(MADV_HUGEPAGE)
    constexpr std::size_t large_page = 2 << 20;
    if (std::align(large_page, large_page, start, bytes) != nullptr)
        madvise(start, bytes / large_page * large_page, MADV_HUGEPAGE);
#endif
}

void release_freed_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

std::size_t find_bytes(std::string_view subject, std::string_view text) {
    const void* found = memmem(subject.data(), subject.size(), text.data(), text.size());
    return found == nullptr ? std::string_view::npos
                            : static_cast<const char*>(found) - subject.data();
}

}  // namespace lintel
