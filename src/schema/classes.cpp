#include "schema/classes.hpp"

#include <map>
#include "core/assert.hpp"
#include "schema/actor_fields.hpp"

namespace lintel {
namespace {

constexpr ObjectClass unknown_class{.role = ObjectKind::other};

/// What the two tables say of one class, worked out once.
struct ClassDefaults {
    /// Unset for a property that the class does not take.
    std::array<std::optional<std::string_view>, property_table.size()> texts;
    ActorProperties properties;
};

ClassDefaults work_out_defaults(const ObjectClass& type) {
    ClassDefaults defaults;
    for (const PropertyInfo& row : property_table) {
        std::optional<std::string_view>& text = defaults.texts[PropertyId(row).index()];
        for (const std::string_view owner : split(row.owners, " ")) {
            if (type.is_in(owner)) text = row.default_value;
        }
        for (const std::string_view assignment : split(type.defaults, " ")) {
            if (assignment.starts_with(std::string(row.name) + '='))
                text = assignment.substr(row.name.size() + 1);
        }
        if (text.value_or("").empty()) continue;
        visit_member(row, defaults.properties,
                     [&](auto& value) { LINTEL_ASSERT(parse_value(*text, row.type, value)); });
    }
    if (type.role == ObjectKind::actor && type.name != actor_kinds[type.kind].name)
        defaults.properties.class_name = type.name;
    return defaults;
}

const ClassDefaults& defaults_of(const ObjectClass& type) {
    static const std::vector<ClassDefaults> all = [] {
        std::vector<ClassDefaults> rows(1);
        for (const ObjectClass& row : class_table) rows.push_back(work_out_defaults(row));
        return rows;
    }();
    return all[&type == &unknown_class ? 0 : &type - class_table.data() + 1];
}

}  // namespace

bool ObjectClass::is_in(std::string_view group) const {
    if (group == name) return true;
    if (group == "objects") return used_as == "object" && name != "part";
    if (group == "sources") return is(source);
    if (role != ObjectKind::actor) return false;
    return group == "actors" || group == actor_kinds[kind].name ||
           (group == "walkers" && has(kind, trait::walker)) ||
           (group == "furniture" && has(kind, trait::furniture)) ||
           (group == "things" && !has(kind, trait::creature));
}

bool ObjectClass::takes(PropertyId property) const {
    return defaults_of(*this).texts[property.index()].has_value();
}

std::string_view ObjectClass::default_of(PropertyId property) const {
    return defaults_of(*this).texts[property.index()].value_or("");
}

ActorDef ObjectClass::default_actor(const Rules& rules) const {
    const bool is_creature = has(kind, trait::creature);
    const Size thing_box = kind == ActorKind::pickup ? Size{10, 10} : Size{16, 16};
    return {.box = is_creature ? rules.actor_box : rules.scale(thing_box),
            .health = is_creature ? rules.enemy.health : 0,
            .kind = kind,
            .solid = default_of("solid") == "true",
            .tile = tile_side(rules)};
}

const ActorProperties& ObjectClass::default_properties() const {
    return defaults_of(*this).properties;
}

const ObjectClass& class_called(std::string_view name) {
    static const auto by_name = [] {
        std::map<std::string_view, const ObjectClass*> rows;
        for (const ObjectClass& row : class_table) {
            rows[row.name] = &row;
            for (const std::string_view alias : split(row.aliases, " ")) rows[alias] = &row;
        }
        return rows;
    }();
    const auto found = by_name.find(name);
    return found == by_name.end() ? unknown_class : *found->second;
}

}  // namespace lintel
