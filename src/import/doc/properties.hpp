#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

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
    explicit Properties(Table own);

    /// Each takes a name in lower case. A blank value counts as none.
    const Property* find(std::string_view name) const;
    const Property* find_stated(std::string_view name) const;

    /// Every one that has a value.
    std::map<std::string_view, const Property*> all() const;

    /// Calls `visit(name, property)` for each that is stated here or inherited.
    template <typename Visit>
    void for_each_stated(Visit visit) const {
        for (const auto& table : stated_) {
            for (const auto& [name, property] : *table) visit(name, property);
        }
    }

    /// Takes from `farther` whatever is not set here.
    void inherit(const Properties& farther);
    /// Takes from a class whatever is set nowhere else.
    void fall_back_on(const Properties& defaults);

private:
    using Chain = std::vector<std::shared_ptr<const Table>>;  // Nearest first.

    Chain stated_;
    Chain defaults_;
};

/// What a value of a class, or a list, holds.
struct Compound {
    Properties members;
    std::vector<Property> items;
};

}  // namespace lintel::doc
