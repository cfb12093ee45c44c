#include "import/cook/placed_object.hpp"

#include "content/limits.hpp"
#include "core/direction.hpp"
#include "import/cook/cook_scripts.hpp"
#include "import/cook/outline.hpp"

namespace lintel {
namespace {

FixedPoint to_fixed(doc::Vector position) {
    const auto convert = [](double value) {
        const int whole = doc::round_pixel(value - 0.5);
        return Fixed::pixels(whole) +
               Fixed{std::clamp(doc::round_pixel((value - whole) * Fixed::one), 0, Fixed::one)};
    };
    return {convert(position.x), convert(position.y)};
}

}  // namespace

PlacedObject::PlacedObject(CookContext& shared, const doc::Layer& on,
                           const LayerRole& role_of_layer, const doc::Object& source,
                           MapBuilder& map, Wiring& wires)
    : context(shared),
      layer(on),
      role(role_of_layer),
      object(source),
      builder(map),
      wiring(wires),
      traits(context.sources, object, &layer.properties),
      kind(kind_of(object)),
      extent(extent_of(object, doc::Affine::shift(layer.offset))),
      position(to_fixed(extent.bottom_centre())) {}

bool PlacedObject::is_solid() const {
    const bool by_default = kind == ObjectKind::wall || role.blocks;
    const Traits own(context.sources, object);
    return own.stated_solid().value_or(by_default || own.solid().value_or(false));
}

Facing PlacedObject::facing() const {
    return traits.choice<Facing>("facing", facing_names).value_or(Facing::down);
}

std::optional<SpriteId> PlacedObject::named_sprite() const {
    const doc::Property* name = traits.find("sprite");
    return name != nullptr ? context.sprites.named(name->value, name->place) : std::nullopt;
}

Inputs PlacedObject::inputs() const {
    constexpr std::array<std::string_view, 2> needs_names{"all", "any"};
    Inputs wired{wiring.inputs_of(object)};
    if (!wired.flags.empty()) wired.needs_all = traits.choice<int>("needs", needs_names) != 1;
    return wired;
}

ItemId PlacedObject::key(bool by_default) const {
    const doc::Property* name = traits.find("key");
    const std::optional<bool> is_plain = name != nullptr ? parse_bool(name->value) : by_default;
    if (is_plain == false) return ItemId::none;
    return context.items.named(is_plain ? doc::Property{"key", object.place} : *name);
}

std::vector<Loot> PlacedObject::loot(std::string_view name) const {
    const doc::Property* list = traits.find(name);
    return list != nullptr ? context.items.loot(*list) : std::vector<Loot>{};
}

ActorProperties PlacedObject::common_details(bool is_remembered) const {
    ActorProperties properties{.says = context.add_message(traits.find("says")),
                               .light = light(),
                               .flag = wiring.outputs_of(object).on,
                               .inputs = inputs()};
    if (const doc::Property* portrait = traits.find("portrait"))
        properties.portrait =
            context.sprites.named(portrait->value, portrait->place).value_or(SpriteId::invisible);
    if (properties.flag == FlagId::none && is_remembered)
        properties.flag = context.new_flag(object);
    return properties;
}

int PlacedObject::light() const {
    return traits.number("light", 0, limits::light).value_or(0);
}

NameId PlacedObject::add_actor_label() const {
    const NameId name = add_label();
    if (context.keeps_fields)
        builder.add_fields(name, cook_fields(context.sources, traits.chain()));
    return name;
}

void PlacedObject::add_marker() const {
    const Point foot = position.floor();
    const Rect area = extent.rounded().empty() ? Rect::pixel(foot - Point{0, 1}) : extent.rounded();
    if (const int radius = light(); radius > 0 && kind != ObjectKind::hero)
        builder.add_light({area.centre(), radius});
    if (object.name.empty() && (kind != ObjectKind::other || class_of(object).empty())) return;
    // What it says of floors and facing may be meant for another engine, so it gets no warning.
    Warnings unheard;
    Sources quiet(unheard);
    const Traits own(quiet, traits.chain());
    builder.add_marker({area, foot, own.z(), own.stated().choice<Facing>("facing", facing_names),
                        kind == ObjectKind::door, object.name, std::string(class_of(object)),
                        object.place.line(),
                        context.keeps_fields ? cook_fields(context.sources, traits.chain())
                                             : std::vector<Field>{}});
}

NameId PlacedObject::add_label() const {
    return builder.add_label(object.name.empty() ? fmt::format("#{}", object.id) : object.name,
                             object.place);
}

void PlacedObject::add_outline_as_wall() const {
    const auto walls =
        rasterise(context.sources, object, doc::Affine::shift(layer.offset), builder.bounds());
    builder.add_walls(traits.z(), walls, {}, object.place);
}

}  // namespace lintel
