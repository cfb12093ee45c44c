#include "sim/progress.hpp"

namespace lintel {

Progress::Progress(const Content& content, int health)
    : max_health(health),
      rng(static_cast<std::uint64_t>(content.rules.seed)),
      language(content.first_language),
      content_(&content),
      items_(content.items.size()),
      flags_(content.flag_names.size()) {
    for (const Loot& loot : content.starting_items) add(loot.item, loot.amount);
    for (const Map& map : content.maps) {
        for (const Room& room : map.rooms.all()) set(room.exits_open, true);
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
    store_count(item, count(item) + amount);
    if (!content_->item(item).takes_the_key()) return;
    for (Kit& kit : kits) {
        if (count(kit.chosen) == 0 && item != kit.second_chosen) kit.chosen = item;
    }
}

void Progress::store_count(ItemId item, int count) {
    count = std::clamp(count, 0, content_->item(item).max_count);
    if (std::exchange(items_[static_cast<std::size_t>(item)], count) != count) ++changes_.items;
}

void Progress::set_count(ItemId item, int count) {
    store_count(item, count);
    for (Kit& kit : kits) choose_again(kit, item);
}

void Progress::choose_again(Kit& kit, ItemId changed) const {
    ItemId& chosen = kit.chosen;
    if (changed == kit.second_chosen && count(changed) == 0) kit.second_chosen = ItemId::none;
    if (count(chosen) > 0 || (chosen != changed && chosen != ItemId::none)) return;
    chosen = ItemId::none;
    for (std::size_t index = items_.size(); index-- > 0;) {
        if (items_[index] > 0 && static_cast<ItemId>(index) != kit.second_chosen &&
            content_->items[index].takes_the_key())
            chosen = static_cast<ItemId>(index);
    }
}

void Progress::set_script_flag(std::string_view name, Value value) {
    const auto found = script_flags_->find(name);
    if (found == script_flags_->end() ? value == Value{} : found->second == value) return;
    ++changes_.script_flags;
    if (script_flags_.use_count() > 1)
        script_flags_ = std::make_shared<ScriptFlags>(*script_flags_);
    if (value == Value{}) {
        script_flags_->erase(script_flags_->find(name));
    } else {
        script_flags_->insert_or_assign(std::string(name), std::move(value));
    }
}

bool Progress::set(FlagId flag, bool value) {
    if (flag == FlagId::none || (*this)[flag] == value) return false;
    flags_[static_cast<std::size_t>(flag)] = value;
    ++changes_.flags;
    return true;
}

bool Progress::powers(const Inputs& inputs) const {
    const auto live =
        std::ranges::count_if(inputs.flags, [&](FlagId flag) { return (*this)[flag]; });
    return live > 0 && (!inputs.needs_all || live == std::ssize(inputs.flags));
}

bool is_gate_open(const Progress& progress, const ActorProperties& gate) {
    return progress[gate.flag] || progress.powers(gate.inputs) != gate.starts_on;
}

bool waits_to_appear(const Progress& progress, ActorKind kind, const ActorProperties& properties) {
    return !has(kind, trait::powered) && !properties.inputs.flags.empty() &&
           !progress[properties.flag] && !progress.powers(properties.inputs);
}

bool is_gone_for_good(const Progress& progress, ActorKind kind, const ActorProperties& properties) {
    return has(kind, trait::consumable) && progress[properties.flag];
}

}  // namespace lintel
