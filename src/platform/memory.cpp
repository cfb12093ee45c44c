#include "platform/memory.hpp"

#include <memory>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace lintel {

void prefer_large_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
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

}  // namespace lintel
