#include "import/cook/wiring.hpp"

#include "content/limits.hpp"
#include "import/cook/object_index.hpp"
#include "import/cook/traits.hpp"

namespace lintel {
namespace {

// Tiled has no list of objects before 1.12.
constexpr std::array<std::string_view, 4> target_names{"target", "target2", "target3", "target4"};

bool is_source(ObjectKind kind) {
    using enum ObjectKind;
    constexpr std::array sources{lever, plate, room,   chest, enemy, pot,
                                 bush,  rock,  pickup, key,   lock};
    return std::find(sources.begin(), sources.end(), kind) != sources.end();
}

bool is_target(ObjectKind kind) {
    return kind == ObjectKind::door || kind > ObjectKind::hero;
}

}  // namespace

Wiring::Wiring(CookContext& context, const doc::Map& map) : objects(map) {
    for_each_object(map, [&](ObjectRef source) {
        const Traits traits(context.sources, *source.object, &source.layer->properties);
        for (const std::string_view name : target_names) {
            const doc::Property* list = traits.find(name);
            if (list == nullptr || refers_to_nothing(*list) ||
                kind_of(*source.object) == ObjectKind::other)
                continue;
            if (!is_source(kind_of(*source.object))) {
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
        const Traits traits(context.sources, *source.object, &source.layer->properties);
        if (kind_of(*source.object) == ObjectKind::room && traits.flag("traps").value_or(false))
            outputs.calm = context.new_flag(*source.object, "/calm");
    }
    for (const ObjectRef target : targets) {
        const ObjectKind kind = kind_of(*target.object);
        if (!is_target(kind) || target.object == source.object) {
            context.sources.flaw(reference.place,
                                 "target {} is {}, on which nothing can act; choose a gate, a "
                                 "door, a platform or something to appear",
                                 name_in_message(reference),
                                 target.object == source.object
                                     ? "the object itself"
                                     : "of class " + in_quotes(class_of(*target.object)));
            continue;
        }
        const bool is_exit = kind == ObjectKind::gate || kind == ObjectKind::door;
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
