#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

namespace lintel {

/// Digests a stream of fields. Each is widened first, so padding and layout never count.
class Hasher {
public:
    template <typename... Fields>
    requires(std::is_scalar_v<Fields>&&...) void add(Fields... fields) {
        (add_word(static_cast<std::uint32_t>(fields)), ...);
    }

    std::uint64_t digest();

private:
    void add_word(std::uint32_t word) {
        if (used_ == block_.size()) digest();
        block_[used_++] = word;
    }

    std::array<std::uint32_t, 256> block_{};
    std::size_t used_ = 0;
    std::uint64_t chain_ = 0;
};

}  // namespace lintel
