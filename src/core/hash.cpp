#include "core/hash.hpp"

#include <xxhash.h>

namespace lintel {

std::uint64_t checksum_of(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::uint64_t Hasher::digest() {
    chain_ = XXH3_64bits_withSeed(block_.data(), used_ * sizeof(std::uint32_t), chain_);
    used_ = 0;
    return chain_;
}

}  // namespace lintel
