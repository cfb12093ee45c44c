#include "core/hash.hpp"

#include <xxhash.h>

namespace lintel {

std::uint64_t Hasher::digest() {
    chain_ = XXH3_64bits_withSeed(block_.data(), used_ * sizeof(std::uint32_t), chain_);
    used_ = 0;
    return chain_;
}

}  // namespace lintel
