#include "sim/turn_schedule.hpp"

#include <bit>
#include <cstring>

namespace lintel {
namespace {

/// A bit for each byte that is 0. The simulation does without Highway, so a word is its vector.
std::uint64_t zeros_in_eight(const std::uint8_t* bytes) {
    constexpr std::uint64_t low_bits = 0x7f7f7f7f7f7f7f7f;
    constexpr std::uint64_t gathers_top_bits = 0x0002040810204081;
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return ~(((word & low_bits) + low_bits) | word | low_bits) * gathers_top_bits >> 56U;
}

}  // namespace

void TurnSchedule::reserve(std::size_t actors) {
    waits_.reserve(actors + block);
    due_.reserve(actors);
    roused_.reserve(actors);
}

void TurnSchedule::add(ActorIndex index) {
    if (index >= waits_.size()) waits_.resize((index / block + 1) * block, never);
}

void TurnSchedule::join(ActorIndex index) {
    waits_[index] = 0;
    const ActorIndex first = index / block * block;
    const auto place = std::ranges::lower_bound(blocks_, first);
    if (place == blocks_.end() || *place != first) blocks_.insert(place, first);
}

void TurnSchedule::drop_empty_blocks() {
    std::erase_if(blocks_, [&](ActorIndex first) {
        return std::ranges::all_of(std::span(waits_).subspan(first, block),
                                   [](std::uint8_t wait) { return wait == never; });
    });
}

void TurnSchedule::end_wait(ActorIndex index) {
    if (std::exchange(waits_[index], 0) == 0 || passed_ == 0 || index < passed_) return;
    roused_.push_back(index);
    std::ranges::push_heap(roused_, std::greater{});
}

void TurnSchedule::list_due() {
    for (const ActorIndex first : blocks_) {
        std::uint64_t due = 0;
        for (ActorIndex at = 0; at < block; at += 8)
            due |= zeros_in_eight(&waits_[first + at]) << at;
        for (; due != 0; due &= due - 1) due_.push_back(first + std::countr_zero(due));
    }
}

ActorIndex TurnSchedule::take_roused() {
    std::ranges::pop_heap(roused_, std::greater{});
    const ActorIndex index = roused_.back();
    roused_.pop_back();
    return index;
}

void TurnSchedule::count_down() {
    due_.clear();
    passed_ = 0;
    for (const ActorIndex first : blocks_) {
        for (std::uint8_t& wait : std::span<std::uint8_t, block>(&waits_[first], block))
            wait = static_cast<std::uint8_t>(wait - (wait != 0 && wait != never ? 1 : 0));
    }
}

}  // namespace lintel
