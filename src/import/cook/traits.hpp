#pragma once

#include <array>
#include <optional>
#include <span>

#include "core/geometry.hpp"
#include "import/doc/map.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// Reads the properties that Lintel gives a meaning to. A value that means nothing here gets a
/// warning and counts as unset, so that a map made for another engine still plays.
class Traits {
public:
    /// Of an object on a layer.
    Traits(Sources& sources, const doc::Object& object, const doc::Properties* layer = nullptr)
        : Traits(
              sources,
              {&object.properties,
               object.tile ? &object.tile.set->tile(object.tile.id).properties : nullptr, layer}) {}
    /// Nearest first; the later ones may be null.
    Traits(Sources& sources, std::array<const doc::Properties*, 3> chain)
        : sources_(&sources), chain_(chain) {}

    const doc::Property* find(std::string_view name) const;
    const std::array<const doc::Properties*, 3>& chain() const { return chain_; }
    std::optional<bool> flag(std::string_view name) const;
    std::optional<int> number(std::string_view name, int low, int high) const;

    /// The enumerator whose position among `options` is the value's.
    template <typename Enum>
    std::optional<Enum> choice(std::string_view name,
                               std::span<const std::string_view> options) const {
        const auto index = index_among(name, options);
        return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
    }

    /// From 0 to 1, out of 255.
    std::optional<int> share(std::string_view name) const;
    /// Pixels a tick.
    std::optional<Fixed> speed(std::string_view name) const;
    /// The tile with that number in the same tileset as `beside`, flipped alike.
    std::optional<doc::TileRef> tile(std::string_view name, const doc::TileRef& beside) const;
    /// The bits of the `options` that a list names; the first option has none.
    std::optional<unsigned> set_of(std::string_view name,
                                   std::span<const std::string_view> options) const;

    /// Blind to the defaults of classes.
    Traits stated() const;

    /// `solid`, or else `collides`.
    std::optional<bool> solid() const;
    /// The same, blind to the defaults of classes.
    std::optional<bool> stated_solid() const;
    int z() const;

private:
    std::optional<int> index_among(std::string_view name,
                                   std::span<const std::string_view> options) const;

    template <typename Parse, typename Describe>
    auto read(std::string_view name, Parse parse, Describe wanted,
              std::span<const std::string_view> words = {}) const -> decltype(parse(""));

    Sources* sources_;
    std::array<const doc::Properties*, 3> chain_;
    bool takes_defaults_ = true;
};

}  // namespace lintel
