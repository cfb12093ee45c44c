#include "import/cook/wiring.hpp"

#include "import/cook/object_index.hpp"
#include "import/cook/property_lookup.hpp"
#include "schema/limits.hpp"

namespace lintel {

Wiring::Wiring(CookContext& context, const doc::Map& map) : objects(map) {
    // Tiled has no list of objects before 1.12.
    static constexpr std::array<PropertyId, 4> targets{"target", "target2", "target3", "target4"};
    for_each_object(map, [&](ObjectRef source) {
        const PropertyLookup lookup(context.sources, *source.object, &source.layer->properties);
        for (const PropertyId target : targets) {
            const doc::Property* list = lookup.find(target);
            if (list == nullptr || refers_to_nothing(*list) ||
                kind_of(*source.object) == ObjectKind::other)
                continue;
            if (!class_called(class_of(*source.object)).is(ObjectClass::source)) {
                context.sources.warn(list->place,
                                     "class {} acts on nothing, so its target is not used; wire "
                                     "that to a switch, a plate or a room",
                                     in_quotes(class_of(*source.object)));
                continue;
            }
            for (const doc::Property& reference : list->as_list()) {
                if (!refers_to_nothing(reference)) connect(context, source, reference);
            }
        }
    });
}

void Wiring::connect(CookContext& context, ObjectRef source, const doc::Property& reference) {
    const auto targets = objects.find(reference);
    context.sources.spend((std::ssize(targets) + 1) * limits::steps_per_cell, reference.place);
    if (targets.empty()) {
        return context.sources.flaw(reference.place,
                                    "target {}{} is no object of this map, so it does nothing; "
                                    "choose a gate or another thing here",
                                    name_in_message(reference), objects.hint_for(reference));
    }
    Outputs& outputs = outputs_[source.object];
    if (outputs.on == FlagId::none) {
        outputs.on = context.new_flag(*source.object);
        const PropertyLookup lookup(context.sources, *source.object, &source.layer->properties);
        if (kind_of(*source.object) == ObjectKind::room && lookup.flag("traps").value_or(false))
            outputs.calm = context.new_flag(*source.object, "/calm");
    }
    for (const ObjectRef target : targets) {
        const ObjectClass& type = class_called(class_of(*target.object));
        if (!type.takes("needs") || target.object == source.object) {
            context.sources.flaw(reference.place,
                                 "target {} is {}, on which nothing can act; choose a gate, a "
                                 "door, a platform or something to appear",
                                 name_in_message(reference),
                                 target.object == source.object
                                     ? "the object itself"
                                     : "of class " + in_quotes(class_of(*target.object)));
            continue;
        }
        const bool is_exit = type.kind == ActorKind::gate || type.role == ObjectKind::door;
        inputs_[target.object].push_back(is_exit && outputs.calm != FlagId::none ? outputs.calm
                                                                                 : outputs.on);
    }
}

Wiring::Outputs Wiring::outputs_of(const doc::Object& source) const {
    const auto found = outputs_.find(&source);
    return found == outputs_.end() ? Outputs{} : found->second;
}

std::vector<FlagId> Wiring::inputs_of(const doc::Object& target) const {
    const auto found = inputs_.find(&target);
    return found == inputs_.end() ? std::vector<FlagId>{} : found->second;
}

}  // namespace lintel
