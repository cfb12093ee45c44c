// Works out the pose and facing that an artist's name for an animation means.
#pragma once

#include "content/atlas.hpp"
#include "import/doc/properties.hpp"
#include "import/doc/sprite.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// Such as `walk_down`, or `walk` with no facing.
std::string animation_name(std::string_view base, std::optional<Facing> facing);
/// Such as `walk` for `walk_down`.
std::string_view without_facing(std::string_view animation);
std::optional<Facing> facing_of(std::string_view animation);
/// Such as `Pose::walk` for `walk` or `walk_down`.
std::optional<Pose> pose_named_by(std::string_view animation);
/// `base` with no facing, and with each facing.
std::array<std::string, 5> names_in_all_facings(std::string_view base);

/// A name as it is typed, such as "Walk Down" or "walk-down", in the form `walk_down`.
std::string animation_key(std::string_view typed);

/// A name taken apart, whatever its letter case, separators and order.
struct AnimationName {
    /// `side` is the facing that the word "side" means.
    AnimationName(std::string_view typed, Facing side);

    /// Such as `walk_up` for "BackWalk", or `up` for "north".
    std::string key() const;
    bool has_pose_word() const;

    std::vector<std::string> words;  ///< In lower case, less the facing.
    std::optional<Facing> facing;
};

/// The words of a name in lower case, split also at capitals and digits.
std::vector<std::string> words_in_name(std::string_view typed);
/// Such as `Facing::up` for "up", "north", "back", "u" and "n".
std::optional<Facing> facing_called(std::string_view word, Facing side);

/// The animation called `name`, to be stored under another name.
doc::Animation copy_of(const doc::SpriteSheet& sheet, const std::string& name);

/// Gives each animation a second name, with its facing last and without the words that all of one
/// character's names share. If `character` is stated, other characters' animations are dropped.
void add_plain_names(Sources& sources, doc::SpriteSheet& sheet, const doc::Property& character,
                     Facing side);

/// Fills each pose that the sheet lacks from a word that means the same, such as `run` for `walk`.
void add_pose_synonyms(doc::SpriteSheet& sheet);

}  // namespace lintel
