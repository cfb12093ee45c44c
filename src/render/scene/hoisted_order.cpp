#include "render/scene/hoisted_order.hpp"

#include <cstring>
#include <utility>

namespace lintel {

std::span<const IndexRange> HoistedOrder::sort(const RectList& rects,
                                               std::span<const Reversal> reversals) {
    constexpr std::int64_t tests_per_rect = 64;
    const auto count = static_cast<std::uint32_t>(rects.all().size());
    rects_ = &rects;
    reversals_ = reversals;
    kept_ = 0;
    tests_left_ = count * tests_per_rect;
    states_.assign(count, State::in_place);
    if (forerunners_of_.size() < count) forerunners_of_.resize(2 * std::size_t{count});
    forerunners_.clear();
    order_.clear();
    caught_.reset();
    for (const auto [early, late] : reversals) {
        if (states_[late] == State::hoisted) continue;
        keep_up_to(early);
        if (!hoist(late, early) && !caught_) caught_ = early;
        if (tests_left_ <= 0) return {};
    }
    keep_up_to(count);
    return order_;
}

/// Those that it must follow, of those that were not yet in the order when it was first tried.
IndexRange HoistedOrder::forerunners_of(std::uint32_t index, std::uint32_t before) {
    if (states_[index] == State::tried) return forerunners_of_[index];
    const auto first = static_cast<std::uint32_t>(forerunners_.size());
    for (const Reversal& own : reversals_of(reversals_, index)) forerunners_.push_back(own.late);
    tests_left_ -= static_cast<std::int64_t>(
        rects_->for_each_in({before, index}, (*rects_)[index], [&](std::uint32_t other) {
            if (states_[other] != State::hoisted && !is_reversed(reversals_, other, index))
                forerunners_.push_back(other);
        }));
    return forerunners_of_[index] = {first, static_cast<std::uint32_t>(forerunners_.size())};
}

/// Depth first, each after all that it must follow. Fails if that takes in `before`, or a cycle.
bool HoistedOrder::hoist(std::uint32_t index, std::uint32_t before) {
    bool has_cycle = false;
    for (stack_.assign(1, index); !stack_.empty() && !has_cycle && tests_left_ > 0;) {
        const std::uint32_t top = stack_.back();
        if (states_[top] == State::waiting || states_[top] == State::hoisted) {
            if (std::exchange(states_[top], State::hoisted) == State::waiting)
                order_.push_back({top, top + 1});
            stack_.pop_back();
            continue;
        }
        const IndexRange all = forerunners_of(top, before);
        states_[top] = State::waiting;
        tests_left_ -= all.end - all.first;
        for (std::uint32_t at = all.first; at < all.end && !has_cycle; ++at) {
            const std::uint32_t other = forerunners_[at];
            if (other < before || states_[other] == State::hoisted) continue;
            has_cycle = other == before || states_[other] == State::waiting;
            stack_.push_back(other);
        }
    }
    for (const std::uint32_t left : stack_) {
        if (states_[left] == State::waiting) states_[left] = State::tried;
    }
    return stack_.empty();
}

void HoistedOrder::keep_up_to(std::uint32_t end) {
    while (kept_ < end) {
        const auto* gap = static_cast<const State*>(
            std::memchr(&states_[kept_], static_cast<int>(State::hoisted), end - kept_));
        const auto stop = gap == nullptr ? end : static_cast<std::uint32_t>(gap - states_.data());
        if (stop > kept_) order_.push_back({kept_, stop});
        kept_ = std::min(stop + 1, end);
    }
}

}  // namespace lintel
