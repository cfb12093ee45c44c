#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include "import/io/codecs.hpp"
#include "import/io/source_location.hpp"

namespace lintel::aseprite {

/// A stretch of a file, such as a chunk, that is read from the front and never past its end. It
/// knows what and where it is, for messages.
class Block {
public:
    Block(std::string_view file, SourceLocation place) : rest_(file), place_(std::move(place)) {}

    std::string_view bytes(std::uint64_t count) {
        if (count > rest_.size()) {
            damaged("needs {} bytes from byte {}, but has only {}", count, next_, rest_.size());
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        next_ += count;
        return taken;
    }
    void skip(std::uint64_t count) { bytes(count); }
    std::string_view rest() const { return rest_; }

    int byte() { return static_cast<int>(little_endian(bytes(1))); }
    int word() { return static_cast<int>(little_endian(bytes(2))); }
    int signed_word() { return static_cast<std::int16_t>(word()); }
    std::uint32_t dword() { return little_endian(bytes(4)); }
    int signed_dword() { return static_cast<std::int32_t>(dword()); }
    std::string_view string() { return bytes(word()); }

    /// Takes a frame or a chunk: each starts with a length that counts its own four bytes.
    Block inner(std::string_view name) {
        Block block = *this;
        block.name_ = name;
        block.start_ = next_;
        const std::uint32_t length = Block(block).dword();
        block.rest_ = Block(block).bytes(length);
        block.skip(sizeof length);
        skip(length);
        return block;
    }

    /// `name` must outlive the block.
    void rename(std::string_view name) { name_ = name; }

    const SourceLocation& place() const { return place_; }
    /// Such as "the cel chunk at byte 144".
    std::string title() const { return fmt::format("the {} at byte {}", name_, start_); }

    /// `fault` continues the sentence that `title` starts.
    template <typename... Args>
    [[noreturn]] void damaged(fmt::format_string<Args...> fault, Args&&... args) const {
        reject(place_, "{} {}; the file is damaged, so restore it or save it again from Aseprite",
               title(), fmt::format(fault, std::forward<Args>(args)...));
    }

private:
    std::string_view rest_;
    SourceLocation place_;
    std::string_view name_ = "header";
    std::size_t start_ = 0;
    std::size_t next_ = 0;
};

}  // namespace lintel::aseprite
