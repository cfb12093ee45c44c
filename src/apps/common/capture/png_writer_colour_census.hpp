#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>
#include "core/image.hpp"

namespace lintel {

/// Which colours a picture has, as far as that decides how it is best stored.
class ColourCensus {
public:
    void add(std::span<const Pixel> pixels);

    bool is_opaque() const { return alpha_of(common_bits_) == 255; }
    bool fits_palette() const { return colours_.size() <= palette_size; }
    /// In order of first use.
    std::span<const Pixel> colours() const { return colours_; }
    /// Of a colour that was counted, while all fit a palette.
    std::uint8_t index_of(Pixel pixel) const { return slots_[slot_of(pixel)].index; }

private:
    static constexpr std::size_t palette_size = 256;
    // So sparse that a search almost never takes a second step.
    static constexpr unsigned slot_bits = 14;

    struct Slot {
        Pixel pixel = 0;
        std::uint8_t index = 0;
        bool is_used = false;
    };

    std::size_t slot_of(Pixel pixel) const {
        std::size_t at = pixel * 0x9e3779b1U >> (32 - slot_bits);
        while (slots_[at].pixel != pixel && slots_[at].is_used) at = (at + 1) % (1U << slot_bits);
        return at;
    }

    std::vector<Slot> slots_ = std::vector<Slot>(1U << slot_bits);
    std::vector<Pixel> colours_;
    Pixel common_bits_ = white;
};

}  // namespace lintel
