#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace lintel {

/// A value for every tick, kept as its changes. It is `T{}` until the first, so a part of the input
/// that a game never uses takes no room.
template <typename T>
struct Track {
    struct Change {
        std::uint32_t tick = 0;
        T value{};
    };

    std::vector<Change> changes;

    /// `tick` is later than any so far.
    void set(std::uint32_t tick, const T& value) {
        if (value != (changes.empty() ? T{} : changes.back().value))
            changes.push_back({tick, value});
    }
    T at(std::uint32_t tick) const {
        const auto next = std::ranges::upper_bound(changes, tick, {}, &Change::tick);
        return next == changes.begin() ? T{} : std::prev(next)->value;
    }
    /// Forgets the changes from `tick` on.
    void cut_at(std::uint32_t tick) {
        changes.erase(std::ranges::lower_bound(changes, tick, {}, &Change::tick), changes.end());
    }
    std::size_t bytes() const { return changes.size() * sizeof(Change); }
};

}  // namespace lintel
