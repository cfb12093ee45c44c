#pragma once

#include <algorithm>
#include <vector>

namespace lintel {

/// Union-find. The root of a set is its lowest member.
class DisjointSets {
public:
    std::size_t add() { return parent_.emplace_back(parent_.size()); }
    std::size_t root_of(std::size_t at) {
        while (parent_[at] != at) at = parent_[at] = parent_[parent_[at]];
        return at;
    }
    void join(std::size_t a, std::size_t b) {
        const auto [low, high] = std::minmax({root_of(a), root_of(b)});
        parent_[high] = low;
    }

private:
    std::vector<std::size_t> parent_;
};

}  // namespace lintel
