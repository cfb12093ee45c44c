#include "apps/common/play/flags_json.hpp"

namespace lintel {
namespace {

class FlagPrinter {
public:
    using Tree = nlohmann::ordered_json;

    explicit FlagPrinter(const FlagTables& tables) : tables_(tables) {}

    Tree tree_of(const FlagTables::Entry& entry) {
        if (entry.table)
            return room_.entries > 0 && room_.text_bytes > 0 ? of(*entry.table) : "...";
        const auto convert = []<typename T>(const T& held) -> Tree {
            if constexpr (!std::is_same_v<T, std::monostate>) return held;
            return nullptr;
        };
        return std::visit(convert, entry.value);
    }

private:
    Tree of(FlagTables::Id table) {
        using Key = FlagTables::Key;
        const FlagTables::Entries& entries = *tables_.find(table);
        const bool is_list =
            entries.empty() || (entries.begin()->first == Key(std::int64_t{1}) &&
                                entries.rbegin()->first == Key(std::int64_t{std::ssize(entries)}));
        Tree::array_t list;
        Tree::object_t object;
        for (const auto& [key, entry] : entries) {
            room_.add(FlagTables::Size::of(key, entry), -1);
            if (is_list) {
                list.push_back(tree_of(entry));
            } else if (const auto* name = std::get_if<std::string>(&key)) {
                object.emplace_back(*name, tree_of(entry));
            } else {
                object.emplace_back(std::to_string(std::get<std::int64_t>(key)), tree_of(entry));
            }
        }
        return is_list ? Tree(std::move(list)) : Tree(std::move(object));
    }

    const FlagTables& tables_;
    /// A table is shown in each place that holds it, and those can double at every level.
    FlagTables::Size room_{4 * FlagTables::max_size.entries, 4 * FlagTables::max_size.text_bytes};
};

}  // namespace

nlohmann::ordered_json json_of_flags(const Progress& progress) {
    FlagTables::Entries flags = *progress.flag_tables().find(FlagTables::root);
    for (const auto& [name, value] : progress.script_flags()) flags[name].value = value;
    FlagPrinter printer(progress.flag_tables());
    nlohmann::ordered_json::object_t object;
    for (const auto& [name, entry] : flags)
        object.emplace_back(std::get<std::string>(name), printer.tree_of(entry));
    return object;
}

}  // namespace lintel
