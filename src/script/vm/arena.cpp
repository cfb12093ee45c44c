#include "script/vm/arena.hpp"

#include <sys/mman.h>
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <new>

namespace lintel {
namespace {

/// Freed blocks are never joined, so there is room for several times the limit.
constexpr std::size_t arena_bytes = 4 * Arena::limit;
/// Before each block: its age while in use, and the next of its list while free.
constexpr std::size_t head_bytes = sizeof(std::uint64_t);

struct SizeClass {
    std::size_t index = 0;
    std::size_t bytes = 0;
};

/// Steps of 8 bytes up to 128, and then four to each doubling.
constexpr SizeClass class_of_block(std::size_t size) {
    const std::size_t last = size + head_bytes - 1;
    if (last < 128) return {last / 8, (last / 8 + 1) * 8};
    const std::size_t shift = std::bit_width(last) - 3;
    return {16 + (shift - 5) * 4 + (last >> shift) - 4, ((last >> shift) + 1) << shift};
}

std::uint64_t& head_of(void* block) {
    return static_cast<std::uint64_t*>(block)[-1];
}

#ifdef __EMSCRIPTEN__
// Its `mmap` writes zeros, and so would make the browser find memory for every page.
void* reserve_arena() {
    return operator new(arena_bytes);
}

void free_arena(void* memory) {
    operator delete(memory);
}
#else
void* reserve_arena() {
    void* memory = mmap(nullptr, arena_bytes, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    return memory;
}

void free_arena(void* memory) {
    munmap(memory, arena_bytes);
}
#endif

}  // namespace

/// It lies at the start of the arena, to be copied with it.
struct Arena::Ledger {
    std::size_t end = sizeof(Ledger);
    std::size_t in_use = 0;
    std::uint64_t made = 0;
    std::array<std::uint64_t, class_of_block(limit).index + 1>
        first_free{};  ///< Offsets; 0 is none.
};

Arena::Arena() : memory_(static_cast<std::byte*>(reserve_arena())) {
    clear();
}

Arena::~Arena() {
    free_arena(memory_);
}

Arena::Ledger& Arena::ledger() const {
    return *std::launder(reinterpret_cast<Ledger*>(memory_));
}

void Arena::clear() {
    new (memory_) Ledger;
}

void* Arena::allocate(std::size_t size) {
    Ledger& books = ledger();
    if (size > limit - books.in_use) return nullptr;
    const auto [index, bytes] = class_of_block(size);
    std::byte* block = memory_ + books.first_free[index];
    if (block != memory_) {
        books.first_free[index] = head_of(block);
    } else {
        if (bytes > arena_bytes - books.end) return nullptr;
        block = memory_ + books.end + head_bytes;
        books.end += bytes;
    }
    books.in_use += size;
    head_of(block) = ++books.made;
    return block;
}

void Arena::release(void* block, std::size_t size) {
    std::uint64_t& first = ledger().first_free[class_of_block(size).index];
    head_of(block) = first;
    first = static_cast<std::byte*>(block) - memory_;
    ledger().in_use -= size;
}

void* Arena::reallocate(void* block, std::size_t old_size, std::size_t size) {
    void* moved = size == 0 ? nullptr : allocate(size);
    if (block == nullptr || (moved == nullptr && size != 0)) return moved;
    if (moved != nullptr) std::memcpy(moved, block, std::min(old_size, size));
    release(block, old_size);
    return moved;
}

std::uint64_t Arena::age_of(const void* block) {
    return static_cast<const std::uint64_t*>(block)[-1];
}

std::span<const std::byte> Arena::bytes() const {
    return {memory_, ledger().end};
}

void Arena::restore(std::span<const std::byte> bytes) {
    std::memcpy(memory_, bytes.data(), bytes.size());
}

}  // namespace lintel
