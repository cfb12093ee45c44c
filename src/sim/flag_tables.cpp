#include "sim/flag_tables.hpp"

#include <bit>
#include <utility>
#include "core/hash.hpp"
#include "core/random.hpp"

namespace lintel {
namespace {

/// Of a key or a value. Equal bits of different types differ.
template <typename Variant>
std::uint64_t digest_of_plain(const Variant& plain) {
    const auto bits_of = []<typename T>(const T& held) -> std::uint64_t {
        if constexpr (std::is_same_v<T, std::string>) return checksum_of(held);
        if constexpr (std::is_same_v<T, double>) return std::bit_cast<std::uint64_t>(held);
        if constexpr (std::is_integral_v<T>) return static_cast<std::uint64_t>(held);
        return 0;
    };
    return Random(std::visit(bits_of, plain)).next() + plain.index();
}

/// Goes a generation at a time, so that a table that is held in many places costs little.
/// `add_kin(table, next)` adds the neighbours of one, and returns how much it looked at.
template <typename AddKin>
FlagTables::Family family_of(FlagTables::Id first, AddKin add_kin) {
    FlagTables::Family family;
    for (std::set<FlagTables::Id> now{first}; !now.empty(); ++family.generations) {
        std::set<FlagTables::Id> next;
        for (const FlagTables::Id table : now) family.steps += 1 + add_kin(table, next);
        family.tables.merge(now);
        now = std::move(next);
    }
    return family;
}

}  // namespace

FlagTables::Size FlagTables::Size::of(const Key& key, const Entry& entry) {
    if (entry == Entry{}) return {};
    const auto bytes_in = [](const std::string* text) -> std::int64_t {
        return text != nullptr ? std::ssize(*text) : 0;
    };
    return {1, bytes_in(std::get_if<std::string>(&key)) +
                   bytes_in(std::get_if<std::string>(&entry.value))};
}

void FlagTables::Size::add(Size more, int times) {
    entries += times * more.entries;
    text_bytes += times * more.text_bytes;
}

const FlagTables::Entries* FlagTables::find(Id table) const {
    static const Entries none;
    if (!heap_) return table == root ? &none : nullptr;
    const auto found = heap_->slots.find(table);
    return found == heap_->slots.end() ? nullptr : &found->second.node->entries;
}

bool FlagTables::holds(Id owner, Id table) const {
    return table != root && node(table).owners.contains(owner);
}

FlagTables::Family FlagTables::ancestors_of(Id table) const {
    return family_of(table, [&](Id child, std::set<Id>& next) -> std::int64_t {
        if (child == root) return 0;
        for (const auto& [owner, times] : node(child).owners) next.insert(owner);
        return std::ssize(node(child).owners);
    });
}

FlagTables::Family FlagTables::descendants_of(Id table) const {
    return family_of(table, [&](Id owner, std::set<Id>& next) -> std::int64_t {
        const Entries& entries = *find(owner);
        for (const auto& [key, entry] : entries) {
            if (entry.table) next.insert(*entry.table);
        }
        return std::ssize(entries);
    });
}

FlagTables::Id FlagTables::add() {
    Heap& heap = own_heap();
    return heap.slots.try_emplace(++heap.last).first->first;
}

std::optional<FlagTables::Id> FlagTables::set(Id table, const Key& key, Entry entry) {
    Entries& entries = own_node(table).entries;
    forget_digest(table);
    if (entry.table) count_owner(*entry.table, table, 1);
    heap_->size.add(Size::of(key, entry));
    const auto place = entries.try_emplace(key).first;
    const Entry before = std::exchange(place->second, std::move(entry));
    heap_->size.add(Size::of(key, before), -1);
    if (before.table) count_owner(*before.table, table, -1);
    if (place->second == Entry{}) entries.erase(place);
    return before.table;
}

std::vector<std::pair<FlagTables::Id, FlagTables::Entries>> FlagTables::collect(Id table) {
    std::vector<std::pair<Id, Entries>> removed;
    for (std::vector<Id> loose{table}; !loose.empty();) {
        const Id next = loose.back();
        loose.pop_back();
        if (find(next) == nullptr || !node(next).owners.empty()) continue;
        Entries entries = std::move(own_node(next).entries);
        heap_->slots.erase(next);
        for (const auto& [key, entry] : entries) {
            heap_->size.add(Size::of(key, entry), -1);
            if (!entry.table) continue;
            count_owner(*entry.table, next, -1);
            loose.push_back(*entry.table);
        }
        removed.emplace_back(next, std::move(entries));
    }
    return removed;
}

FlagTables::Heap& FlagTables::own_heap() {
    if (!heap_) heap_ = std::make_shared<Heap>();
    if (heap_.use_count() > 1) heap_ = std::make_shared<Heap>(*heap_);
    return *heap_;
}

FlagTables::Node& FlagTables::own_node(Id table) {
    std::shared_ptr<Node>& shared = own_heap().slots.at(table).node;
    if (shared.use_count() > 1) shared = std::make_shared<Node>(*shared);
    return *shared;
}

void FlagTables::count_owner(Id table, Id owner, int by) {
    std::map<Id, int>& owners = own_node(table).owners;
    if ((owners[owner] += by) == 0) owners.erase(owner);
}

void FlagTables::forget_digest(Id table) {
    const Slot& slot = heap_->slots.at(table);
    if (!std::exchange(slot.digest, std::nullopt)) return;
    for (const auto& [owner, times] : slot.node->owners) forget_digest(owner);
}

std::uint64_t FlagTables::digest_of(Id table) const {
    const Slot& slot = heap_->slots.at(table);
    if (slot.digest) return *slot.digest;
    std::uint64_t sum = 0;
    for (const auto& [key, entry] : slot.node->entries) {
        const std::uint64_t held =
            entry.table ? ~digest_of(*entry.table) : digest_of_plain(entry.value);
        sum += Random(Random(digest_of_plain(key)).next() ^ held).next();
    }
    slot.digest = sum;
    return sum;
}

}  // namespace lintel
