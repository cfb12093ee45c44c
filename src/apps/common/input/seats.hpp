#pragma once

#include "apps/common/input/controls.hpp"
#include "apps/common/input/keyboard_halves.hpp"

namespace lintel {

/// Which player each pad and each half of the keyboard works for. Whatever no partner has taken
/// works for the first, so that one player can change from any to any other.
class Seats {
public:
    /// The places of the starting partners are open until someone's press claims them.
    explicit Seats(int starting_players) {
        for (int number = 1; number < starting_players; ++number) is_taken_[number] = true;
    }

    Controls& operator[](int player) { return controls_[player]; }
    bool is_taken(int player) const { return is_taken_[player]; }
    bool splits_keyboard() const { return owners_.contains(left) || owners_.contains(right); }
    /// `name` is that of the key or button, if there is one.
    int player_of(int device, std::string_view name = {}) const {
        const auto found = owners_.find(source_of(device, name));
        return found == owners_.end() ? 0 : found->second;
    }

    /// Notes a press or a lean. `asks_to_join` if it is the button for that, and `most` is how many
    /// may play. Returns true if it has added a player, and should do nothing else.
    bool note_press(int device, std::string_view name, bool asks_to_join, int most) {
        int source = source_of(device, name);
        if (source == none) return false;
        if (asks_to_join && device == Controls::keyboard)
            source = owners_.contains(right) && first_source_ >= 0 ? left : right;
        if (owners_.contains(source)) return false;
        const bool is_another =
            source == right || (first_source_ != none && source != first_source_);
        if (const std::optional<int> open = open_seat(); open && is_another) {
            give(source, *open);
            return asks_to_join;
        }
        const auto free = static_cast<int>(std::ranges::find(is_taken_, false) - is_taken_.begin());
        if (asks_to_join && is_another && free < most) {
            give(source, free);
            return true;
        }
        // A friend who fiddles with a pad before he presses Start has not taken the first's place.
        constexpr int put_down_after = 3 * ticks_per_second;
        if (first_source_ == none || idle_ticks_ > put_down_after) first_source_ = source;
        if (source == first_source_ || (source < 0 && first_source_ < 0)) idle_ticks_ = 0;
        return false;
    }

    void leave(int player) {
        if (player == 0) return;
        std::erase_if(owners_, [&](const auto& owner) { return owner.second == player; });
        is_taken_[player] = false;
        controls_[player] = {};
    }

    /// Lets go of all that a device holds.
    void release(int device) {
        for (Controls& controls : controls_) controls.release(device);
    }

    /// The partners' input, as `Controls::next_tick` gives the first player's.
    Partners next_tick() {
        idle_ticks_ = std::min(idle_ticks_ + 1, 1 << 20);
        Partners partners;
        for (int number = 1; number < max_players; ++number) {
            if (is_taken_[number]) partners[number - 1] = controls_[number].next_tick();
        }
        return partners;
    }

private:
    // A source is a pad's device, or one of these.
    static constexpr int left = -1;
    static constexpr int right = -2;
    static constexpr int none = -3;  ///< The mouse and the touch screen are the first player's.

    static int source_of(int device, std::string_view name) {
        if (device >= 0) return device;
        if (device != Controls::keyboard || is_mouse_button(name)) return none;
        return half_of(name) == Half::left ? left : right;
    }

    std::optional<int> open_seat() const {
        for (int number = 1; number < max_players; ++number) {
            const auto is_his = [&](const auto& owner) { return owner.second == number; };
            if (is_taken_[number] && std::ranges::none_of(owners_, is_his)) return number;
        }
        return std::nullopt;
    }

    void give(int source, int player) {
        controls_.front().release(std::max(source, Controls::keyboard));
        owners_[source] = player;
        is_taken_[player] = true;
        if (first_source_ == source) first_source_ = left;
    }

    std::array<Controls, max_players> controls_;
    std::array<bool, max_players> is_taken_{true};
    std::map<int, int> owners_;  ///< The partner who has each source.
    int first_source_ = none;    ///< What the first player is using.
    int idle_ticks_ = 0;         ///< Since he last pressed anything on it.
};

}  // namespace lintel
