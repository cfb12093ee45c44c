#pragma once

#include <map>
#include "core/text.hpp"
#include "import/io/source_location.hpp"

namespace lintel::doc {

struct Compound;

/// Values stay text, so a number means the same whichever type the editor gave it.
struct Property {
    std::string value;
    SourceLocation place;
    std::shared_ptr<const Compound> parts;  ///< Only of a class or a list.

    static Property compound(Compound parts, const SourceLocation& place);

    /// The items of a list, or else the pieces of its text between commas.
    std::vector<Property> as_list() const;
};

/// Custom properties, by name in any letter case. What many things inherit is stored once.
class Properties {
public:
    using Table = std::map<std::string, Property, std::less<>>;

    /// How a name is spelled in a `Table`.
    static std::string key(std::string_view name) { return lower(trim(name)); }

    Properties() = default;
    explicit Properties(Table own) {
        if (!own.empty()) stated_.push_back(std::make_shared<const Table>(std::move(own)));
    }

    /// Each takes a name in lower case. A blank value counts as none.
    const Property* find(std::string_view name) const {
        const Property* stated = find_stated(name);
        return stated != nullptr ? stated : find_in(defaults_, name);
    }
    const Property* find_stated(std::string_view name) const { return find_in(stated_, name); }

    /// Every one that has a value.
    std::map<std::string_view, const Property*> all() const {
        std::map<std::string_view, const Property*> found;
        for (const Chain* chain : {&stated_, &defaults_}) {
            for (const auto& table : *chain) {
                for (const auto& [name, property] : *table) {
                    if (!trim(property.value).empty()) found.try_emplace(name, &property);
                }
            }
        }
        return found;
    }

    /// Calls `visit(name, property)` for each that is stated here or inherited.
    template <typename Visit>
    void for_each_stated(Visit visit) const {
        for (const auto& table : stated_) {
            for (const auto& [name, property] : *table) visit(name, property);
        }
    }

    /// Takes from `farther` whatever is not set here.
    void inherit(const Properties& farther) {
        extend(stated_, farther.stated_);
        extend(defaults_, farther.defaults_);
    }
    /// Takes from a class whatever is set nowhere else.
    void fall_back_on(const Properties& defaults) {
        extend(defaults_, defaults.stated_);
        extend(defaults_, defaults.defaults_);
    }

private:
    using Chain = std::vector<std::shared_ptr<const Table>>;  // Nearest first.

    static const Property* find_in(const Chain& chain, std::string_view name) {
        for (const auto& table : chain) {
            const auto found = table->find(name);
            if (found != table->end() && !trim(found->second.value).empty()) return &found->second;
        }
        return nullptr;
    }

    static void extend(Chain& chain, const Chain& farther) {
        chain.insert(chain.end(), farther.begin(), farther.end());
    }

    Chain stated_;    ///< Set on the thing itself, its template or its groups.
    Chain defaults_;  ///< From classes; any stated value wins over these.
};

/// What a value of a class, or a list, holds.
struct Compound {
    Properties members;
    std::vector<Property> items;
};

inline Property Property::compound(Compound parts, const SourceLocation& place) {
    return {parts.items.empty() ? "{...}" : "[...]", place,
            std::make_shared<const Compound>(std::move(parts))};
}

inline std::vector<Property> Property::as_list() const {
    if (parts) return parts->items.empty() ? std::vector{*this} : parts->items;
    std::vector<Property> items;
    for (const std::string_view piece : split(value, ",")) {
        if (!trim(piece).empty()) items.push_back({std::string(trim(piece)), place});
    }
    return items;
}

}  // namespace lintel::doc
