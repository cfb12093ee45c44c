#include "import/doc/properties.hpp"

namespace lintel::doc {
namespace {

template <typename Chain>
const Property* find_in(const Chain& chain, std::string_view name) {
    for (const auto& table : chain) {
        const auto found = table->find(name);
        if (found != table->end() && !trim(found->second.value).empty()) return &found->second;
    }
    return nullptr;
}

template <typename Chain>
void extend(Chain& chain, const Chain& farther) {
    chain.insert(chain.end(), farther.begin(), farther.end());
}

}  // namespace

Property Property::compound(Compound parts, const SourceLocation& place) {
    return {parts.items.empty() ? "{...}" : "[...]", place,
            std::make_shared<const Compound>(std::move(parts))};
}

std::vector<Property> Property::as_list() const {
    if (parts) return parts->items.empty() ? std::vector{*this} : parts->items;
    std::vector<Property> items;
    for (const std::string_view piece : split(value, ",")) {
        if (!trim(piece).empty()) items.push_back({std::string(trim(piece)), place});
    }
    return items;
}

Properties::Properties(Table own) {
    if (!own.empty()) stated_.push_back(std::make_shared<const Table>(std::move(own)));
}

const Property* Properties::find(std::string_view name) const {
    const Property* stated = find_stated(name);
    return stated != nullptr ? stated : find_in(defaults_, name);
}

const Property* Properties::find_stated(std::string_view name) const {
    return find_in(stated_, name);
}

std::map<std::string_view, const Property*> Properties::all() const {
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

void Properties::inherit(const Properties& farther) {
    extend(stated_, farther.stated_);
    extend(defaults_, farther.defaults_);
}

void Properties::fall_back_on(const Properties& defaults) {
    extend(defaults_, defaults.stated_);
    extend(defaults_, defaults.defaults_);
}

}  // namespace lintel::doc
