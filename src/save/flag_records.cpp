// Tables are stored as a list in which each comes after those that it holds, and names them by
// their place. The last is `flags` itself. So no file can describe a cycle.
#include "save/flag_records.hpp"

namespace lintel {
namespace {

struct StoredEntry {
    Value key;
    Value value;
    int table = 0;  ///< From 1; 0 if it has a value.
};
using StoredTable = std::vector<StoredEntry>;

class FlagTableWriter {
public:
    explicit FlagTableWriter(const FlagTables& tables) : tables_(tables) {}

    /// Returns its place in `stored`.
    int add(FlagTables::Id id) {
        if (const auto found = places_.find(id); found != places_.end()) return found->second;
        StoredTable table;
        for (const auto& [key, entry] : *tables_.find(id)) {
            table.push_back({std::visit([](const auto& held) { return Value(held); }, key),
                             entry.value, entry.table ? add(*entry.table) : 0});
        }
        stored.push_back(std::move(table));
        return places_[id] = static_cast<int>(stored.size());
    }

    std::vector<StoredTable> stored;

private:
    const FlagTables& tables_;
    std::map<FlagTables::Id, int> places_;
};

bool fits_a_flag(const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    return text == nullptr || text->size() <= Progress::longest_script_flag;
}

void restore_flag_tables(const Record& record, const std::vector<StoredTable>& stored,
                         Progress& progress) {
    FlagTables& tables = progress.change_flag_tables();
    std::vector<FlagTables::Id> ids;
    for (const StoredTable& table : stored) {
        const bool is_root = &table == &stored.back();
        const FlagTables::Id id = is_root ? FlagTables::root : tables.add();
        for (const auto& [key, value, place] : table) {
            const auto* name = std::get_if<std::string>(&key);
            record.require((name != nullptr || std::holds_alternative<std::int64_t>(key)) &&
                           fits_a_flag(key) && fits_a_flag(value) && place <= std::ssize(ids) &&
                           (place > 0) == (value == Value{}));
            record.require(!is_root || (place > 0 && name != nullptr &&
                                        !progress.script_flags().contains(*name)));
            tables.set(id, name != nullptr ? FlagTables::Key(*name) : std::get<std::int64_t>(key),
                       {value, place > 0 ? std::optional(ids[place - 1]) : std::nullopt});
        }
        ids.push_back(id);
        record.require(tables.size().entries <= FlagTables::max_size.entries &&
                       tables.size().text_bytes <= FlagTables::max_size.text_bytes);
    }
}

/// The most tables that lie one inside another, counting `flags`.
int depth_of_stored(const std::vector<StoredTable>& stored) {
    std::vector<int> heights{0};
    for (const StoredTable& table : stored) {
        int tallest = 0;
        for (const StoredEntry& entry : table) tallest = std::max(tallest, heights[entry.table]);
        heights.push_back(tallest + 1);
    }
    return heights.back();
}

}  // namespace

void serialize_flag_tables(Record& record, Progress& progress) {
    FlagTableWriter writer(progress.flag_tables());
    if (!record.is_reading()) {
        if (progress.flag_tables().find(FlagTables::root)->empty()) return;
        writer.add(FlagTables::root);
    }
    record.list("flag_tables", writer.stored, [](Record& one, StoredTable& table) {
        one.list("entries", table, [](Record& inner, StoredEntry& entry) {
            inner.value("key", entry.key);
            inner.value("value", entry.value);
            inner.number("table", entry.table, 0);
        });
    });
    if (!record.is_reading() || writer.stored.empty()) return;
    restore_flag_tables(record, writer.stored, progress);
    record.require(depth_of_stored(writer.stored) <= FlagTables::max_depth + 1);
}

}  // namespace lintel
