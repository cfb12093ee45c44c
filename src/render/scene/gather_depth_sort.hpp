#pragma once

#include <cstdint>
#include <vector>

#include "render/scene/gather.hpp"

namespace lintel {

/// Orders things back to front by counting, not comparing. Keeps its buffers between frames.
class DepthSorter {
public:
    /// By z, then foot, with boxless things first. Ties keep the order that they came in.
    void sort(std::vector<Upright>& things);

private:
    template <typename Digit>
    void counting_pass(std::vector<Upright>& things, std::size_t digit_count, Digit digit);

    std::vector<Upright> spare_;
    std::vector<std::uint32_t> starts_;
};

}  // namespace lintel
