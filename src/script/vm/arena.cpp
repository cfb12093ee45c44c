#include "script/vm/arena.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <new>
#include "platform/memory.hpp"

namespace lintel {
namespace {

/// Freed blocks are never joined, so there is room for several times the limit.
constexpr std::size_t arena_bytes = 4 * Arena::limit;
/// Before each block: its age and its note while in use, and the next of its list while free.
constexpr std::size_t head_bytes = sizeof(std::uint64_t);
constexpr int note_bits = std::bit_width(Arena::max_note);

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

/// It is no part of the block, which may be constant to its user.
std::uint64_t& head_of(const void* block) {
    return static_cast<std::uint64_t*>(const_cast<void*>(block))[-1];  // NOLINT(*-const-cast)
}

}  // namespace

/// It lies at the start of the arena, to be copied with it.
struct Arena::Header {
    std::size_t end = sizeof(Header);
    std::size_t in_use = 0;
    std::uint64_t allocations = 0;
    std::array<std::uint64_t, class_of_block(limit).index + 1>
        first_free{};  ///< Offsets; 0 is none.
};

Arena::Arena() : memory_(static_cast<std::byte*>(reserve_memory(arena_bytes))) {
    if (!commit(sizeof(Header))) {
        release_memory(memory_, arena_bytes);
        throw std::bad_alloc();
    }
    clear();
}

Arena::~Arena() {
    release_memory(memory_, arena_bytes);
}

Arena::Header& Arena::header() const {
    return *std::launder(reinterpret_cast<Header*>(memory_));
}

bool Arena::commit(std::size_t bytes) {
    constexpr std::size_t step = 1 << 20;
    if (bytes <= committed_) return true;
    const std::size_t wanted = (bytes + step - 1) / step * step;
    if (wanted > arena_bytes || !commit_memory(memory_, wanted)) return false;
    committed_ = wanted;
    return true;
}

void Arena::clear() {
    new (memory_) Header;
}

void* Arena::allocate(std::size_t size) {
    Header& state = header();
    if (size > limit - state.in_use) return nullptr;
    const auto [index, bytes] = class_of_block(size);
    std::byte* block = memory_ + state.first_free[index];
    if (block != memory_) {
        state.first_free[index] = head_of(block);
    } else {
        if (!commit(state.end + bytes)) return nullptr;
        block = memory_ + state.end + head_bytes;
        state.end += bytes;
    }
    state.in_use += size;
    head_of(block) = ++state.allocations << note_bits;
    return block;
}

void Arena::release(void* block, std::size_t size) {
    std::uint64_t& first = header().first_free[class_of_block(size).index];
    head_of(block) = first;
    first = static_cast<std::byte*>(block) - memory_;
    header().in_use -= size;
}

void* Arena::reallocate(void* block, std::size_t old_size, std::size_t size) {
    void* moved = size == 0 ? nullptr : allocate(size);
    if (block == nullptr || (moved == nullptr && size != 0)) return moved;
    if (moved != nullptr) std::memcpy(moved, block, std::min(old_size, size));
    release(block, old_size);
    return moved;
}

std::uint64_t Arena::age_of(const void* block) {
    return head_of(block) >> note_bits;
}

std::uint32_t Arena::note_of(const void* block) {
    return static_cast<std::uint32_t>(head_of(block) & max_note);
}

void Arena::set_note(const void* block, std::uint32_t note) {
    head_of(block) = age_of(block) << note_bits | note;
}

std::span<const std::byte> Arena::bytes() const {
    return {memory_, header().end};
}

void Arena::restore(std::span<const std::byte> bytes) {
    std::memcpy(memory_, bytes.data(), bytes.size());
}

}  // namespace lintel
