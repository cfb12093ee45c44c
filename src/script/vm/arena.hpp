#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace lintel {

/// All of a Lua state's memory, at one address for good. So a copy of its bytes is a copy of the
/// state, coroutines included. Such a copy means nothing to another arena, and is never stored.
class Arena {
public:
    /// What may be in use at once.
    static constexpr std::size_t limit = 64 << 20;

    Arena();
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;
    ~Arena();

    void clear();
    /// As Lua's allocator: null if there is no room, or `size` is 0.
    void* reallocate(void* block, std::size_t old_size, std::size_t size);

    /// Counts up as blocks are made. Unlike their addresses, the order is the same in every run.
    static std::uint64_t age_of(const void* block);

    /// A number that is kept with a block, and is 0 at first.
    static constexpr std::uint32_t max_note = (1U << 23U) - 1;
    static std::uint32_t note_of(const void* block);
    static void set_note(const void* block, std::uint32_t note);

    std::span<const std::byte> bytes() const;
    void restore(std::span<const std::byte> bytes);

private:
    struct Header;

    Header& header() const;
    bool commit(std::size_t bytes);
    void* allocate(std::size_t size);
    void release(void* block, std::size_t size);

    std::byte* memory_;
    std::size_t committed_ = 0;  ///< It only grows, so any earlier copy fits.
};

}  // namespace lintel
