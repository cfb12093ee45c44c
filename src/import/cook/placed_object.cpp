#include "import/cook/placed_object.hpp"

#include "core/facing.hpp"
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

PlacedObject::PlacedObject(Kitchen& shared, const doc::Layer& on, const LayerRole& role_of_layer,
                           const doc::Object& source, MapBuilder& map, Wiring& wires)
    : kitchen(shared),
      layer(on),
      role(role_of_layer),
      object(source),
      builder(map),
      wiring(wires),
      traits(kitchen.sources, object, &layer.properties),
      kind(kind_of(object)),
      extent(extent_of(object, doc::Affine::shift(layer.offset))),
      position(to_fixed(extent.bottom_centre())) {}

bool PlacedObject::is_solid() const {
    const bool by_default = kind == ObjectKind::wall || role.blocks;
    const Traits own(kitchen.sources, object);
    return own.stated_solid().value_or(by_default || own.solid().value_or(false));
}

Facing PlacedObject::facing() const {
    return traits.choice<Facing>("facing", facing_names).value_or(Facing::down);
}

std::optional<SpriteId> PlacedObject::named_sprite() const {
    const doc::Property* name = traits.find("sprite");
    return name != nullptr ? kitchen.sprites.named(name->value, name->place) : std::nullopt;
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
    return kitchen.items.named(is_plain ? doc::Property{"key", object.place} : *name);
}

std::vector<Loot> PlacedObject::loot(std::string_view name) const {
    const doc::Property* list = traits.find(name);
    return list != nullptr ? kitchen.items.loot(*list) : std::vector<Loot>{};
}

NameId PlacedObject::add_label() const {
    return builder.add_label(object.name.empty() ? fmt::format("#{}", object.id) : object.name,
                             object.place);
}

void PlacedObject::add_outline_as_wall() const {
    const auto walls =
        rasterise(kitchen.sources, object, doc::Affine::shift(layer.offset), builder.bounds());
    builder.add_walls(traits.z(), walls, {}, object.place);
}

}  // namespace lintel
