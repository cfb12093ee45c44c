#pragma once

#include <cstddef>

namespace lintel {

/// Reserves address space that stays at one address until it is released. A page costs memory only
/// once it is touched, and may start with any contents. Throws `std::bad_alloc`.
void* reserve_memory(std::size_t bytes);
void release_memory(void* start, std::size_t bytes);

/// Asks for a large array that has not been touched yet to be kept in large pages, which makes
/// going through it much quicker. It is only a hint.
void prefer_large_pages(void* start, std::size_t bytes);

/// Hands freed memory back to the system, where the allocator would hold on to it.
void release_freed_memory();

}  // namespace lintel
