#include "sim/progress.hpp"

namespace lintel {

Progress::Progress(const Content& content, int health)
    : most_health(health),
      content_(&content),
      items_(content.items.size()),
      flags_(content.flag_count) {
    for (const Loot& loot : content.starting_items) add(loot.item, loot.amount);
    for (const Map& map : content.maps) {
        for (const Room& room : map.rooms.all()) set(room.calm, true);
    }
}

int Progress::count(Use use) const {
    int total = 0;
    for (std::size_t index = 0; index < items_.size(); ++index) {
        if (content_->items[index].use == use) total += items_[index];
    }
    return total;
}

void Progress::add(ItemId item, int amount) {
    int& held = items_[static_cast<std::size_t>(item)];
    held = std::min(held + amount, content_->item(item).most);
    if (count(chosen) == 0 && content_->item(item).takes_the_key()) chosen = item;
}

bool Progress::spend(ItemId item) {
    if (count(item) == 0) return false;
    --items_[static_cast<std::size_t>(item)];
    return true;
}

void Progress::choose_next(int direction) {
    const auto total = static_cast<int>(items_.size());
    for (int steps = 1; steps <= total; ++steps) {
        const auto item =
            static_cast<ItemId>((static_cast<int>(chosen) + total + steps * direction) % total);
        if (count(item) > 0 && content_->item(item).takes_the_key()) {
            chosen = item;
            return;
        }
    }
}

bool Progress::set(FlagId flag, bool value) {
    if (flag == FlagId::none || (*this)[flag] == value) return false;
    flags_[static_cast<std::size_t>(flag)] = value;
    return true;
}

bool Progress::powers(const Inputs& inputs) const {
    const auto live = std::count_if(inputs.flags.begin(), inputs.flags.end(),
                                    [&](FlagId flag) { return (*this)[flag]; });
    return live > 0 && (!inputs.needs_all || live == std::ssize(inputs.flags));
}

}  // namespace lintel
