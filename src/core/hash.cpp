#include "core/hash.hpp"

#include <xxhash.h>
#include <memory>

namespace lintel {

std::uint64_t checksum_of(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::uint64_t checksum_of_pieces(const std::function<std::string_view()>& next_piece) {
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                         XXH3_freeState);
    if (!state) throw std::bad_alloc();
    XXH3_64bits_reset(state.get());
    for (std::string_view piece = next_piece(); !piece.empty(); piece = next_piece())
        XXH3_64bits_update(state.get(), piece.data(), piece.size());
    return XXH3_64bits_digest(state.get());
}

std::uint64_t Hasher::digest() {
    chain_ = XXH3_64bits_withSeed(block_.data(), used_ * sizeof(std::uint32_t), chain_);
    used_ = 0;
    return chain_;
}

}  // namespace lintel
