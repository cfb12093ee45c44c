#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include "core/value.hpp"

namespace lintel {

/// The tables that scripts keep in `flags`. As in Lua, one table may be held in several places, but
/// none may hold itself. A copy costs one pointer, and a write then copies the entries of only the
/// table that it changes.
class FlagTables {
public:
    /// Not used again within a visit. It is neither saved nor hashed.
    using Id = std::int64_t;
    /// Holds the flags that are tables, by their names.
    static constexpr Id root = 0;

    /// In the order of `pairs`.
    using Key = std::variant<std::int64_t, std::string>;
    /// A value or a table; with neither, it is nil.
    struct Entry {
        Value value;
        std::optional<Id> table;
        bool operator==(const Entry&) const = default;
    };
    using Entries = std::map<Key, Entry>;

    /// What counts against the limits.
    struct Size {
        std::int64_t entries = 0;
        std::int64_t text_bytes = 0;

        static Size of(const Key& key, const Entry& entry);
        void add(Size more, int times = 1);
    };
    static constexpr Size max_size{100'000, 4 << 20};
    static constexpr int max_depth = 32;

    /// Null if there is no such table.
    const Entries* find(Id table) const;
    Size size() const { return heap_ ? heap_->size : Size{}; }
    bool holds(Id owner, Id table) const;

    /// A table with all those that it is in, or with all those that are in it.
    struct Family {
        std::set<Id> tables;
        int generations = 0;
        std::int64_t steps = 0;  ///< The work of finding them.
    };
    Family ancestors_of(Id table) const;
    Family descendants_of(Id table) const;

    /// Of what `root` holds; 0 if that is nothing. Only tables that have changed are read again.
    std::uint64_t digest() const { return heap_ ? digest_of(root) : 0; }

    /// An empty table that nothing holds yet.
    Id add();
    /// The caller keeps to the limits, and makes no cycle. Returns any table that was there before.
    std::optional<Id> set(Id table, const Key& key, Entry entry);
    /// Removes `table` if nothing holds it, and then what only it held. Returns those tables, each
    /// after all that held it.
    std::vector<std::pair<Id, Entries>> collect(Id table);

private:
    struct Node {
        Entries entries;
        std::map<Id, int> owners;  ///< How often each holds this one.
    };
    struct Slot {
        std::shared_ptr<Node> node = std::make_shared<Node>();
        mutable std::optional<std::uint64_t> digest;  ///< If set, so is that of each table in it.
    };
    struct Heap {
        std::map<Id, Slot> slots{{root, {}}};
        Id last = root;
        Size size;
    };

    const Node& node(Id table) const { return *heap_->slots.at(table).node; }
    Heap& own_heap();
    Node& own_node(Id table);
    void count_owner(Id table, Id owner, int by);
    void forget_digest(Id table);
    std::uint64_t digest_of(Id table) const;

    std::shared_ptr<Heap> heap_;  ///< Null until there is a table.
};

}  // namespace lintel
