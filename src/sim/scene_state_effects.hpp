#pragma once

#include <array>

#include "content/content.hpp"

namespace lintel {

/// A picture that shows for a moment, and that play does not depend on.
struct Effect {
    ClipId clip = ClipId::none;
    Point foot;
    int z = 0;
    int height = 0;  ///< Of its anchor, above its foot.
    std::uint32_t since = 0;
    std::uint32_t ticks = 0;
};

/// The latest few effects.
class Effects {
public:
    void add(const Effect& effect) { ring_[added_++ % ring_.size()] = effect; }

    /// Calls `visit(effect)` for each that shows at `clock`, oldest first.
    template <typename Visit>
    void for_each(std::uint32_t clock, Visit visit) const {
        for (std::size_t age = std::min(added_, ring_.size()); age > 0; --age) {
            const Effect& effect = ring_[(added_ - age) % ring_.size()];
            if (clock - effect.since < effect.ticks) visit(effect);
        }
    }

private:
    std::array<Effect, 32> ring_;
    std::size_t added_ = 0;
};

}  // namespace lintel
