#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>
#include <type_traits>

namespace lintel {

std::uint64_t checksum_of(std::string_view bytes);
/// The same, of bytes that come in pieces. An empty one ends them.
std::uint64_t checksum_of_pieces(const std::function<std::string_view()>& next_piece);

/// Digests a stream of fields. Each is taken as 32 bits, or 64 by `add_wide`, so padding and layout
/// never count.
class Hasher {
public:
    template <typename... Fields>
    requires(std::is_scalar_v<Fields>&&...) void add(Fields... fields) {
        (add_word(static_cast<std::uint32_t>(fields)), ...);
    }

    void add_wide(std::uint64_t number) { add(number, number >> 32U); }
    void add_text(std::string_view text) { add_wide(checksum_of(text)); }
    std::uint64_t digest();

private:
    void add_word(std::uint32_t word) {
        if (used_ == block_.size()) digest();
        block_[used_++] = word;
    }

    std::array<std::uint32_t, 256> block_;  ///< Only the used part is ever read.
    std::size_t used_ = 0;
    std::uint64_t chain_ = 0;
};

}  // namespace lintel
