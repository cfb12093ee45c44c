#pragma once

#include <cstddef>
#include <string_view>

namespace lintel {

/// Reserves address space that stays at one address until it is released. Throws `std::bad_alloc`.
void* reserve_memory(std::size_t bytes);
/// Makes the first `bytes` of it usable, with any contents. Returns false if there is no memory.
bool commit_memory(void* start, std::size_t bytes);
void release_memory(void* start, std::size_t bytes);

/// Asks for a large array that has not been touched yet to be kept in large pages, which makes
/// going through it much quicker. It is only a hint.
void prefer_large_pages(void* start, std::size_t bytes);

/// Hands freed memory back to the system, where the allocator would hold on to it.
void release_freed_memory();

/// As `subject.find(text)`, but its time grows with the sum of their lengths, not the product.
std::size_t find_bytes(std::string_view subject, std::string_view text);

}  // namespace lintel
