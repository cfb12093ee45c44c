#pragma once

#include "core/diagnostics.hpp"
#include "import/doc/sprite.hpp"
#include "import/io/sources.hpp"
#include "import/project/project.hpp"
#include "import/sprite/picture_cook.hpp"

namespace lintel {

/// Finds sprites by name, and cooks each once, when it is first asked for.
class SpriteLibrary {
public:
    SpriteLibrary(Sources& sources, Project project, PictureCook& pictures,
                  std::vector<Sprite>& sprites)
        : sources_(&sources),
          project_(std::move(project)),
          pictures_(&pictures),
          sprites_(&sprites) {}

    /// A `[sprites.NAME]` of the project, a built-in sprite, or a file beside `named_at`. Unset,
    /// with a warning, if `name` is none of those.
    std::optional<SpriteId> named(std::string_view name, const SourceLocation& named_at);

    SpriteId default_for(ActorKind kind);
    /// Whether the settings choose a sprite for the hero.
    bool dresses_hero() const { return !project_.hero_sprite.value.empty(); }

    /// One of the built-in sprites, or the project's of the same name.
    SpriteId built_in(std::string_view name);
    /// Whether the project or the engine has a sprite of this name, which is in lower case.
    bool knows(const std::string& name) const;

    /// One clip for every pose and facing, and perhaps another for `on`.
    SpriteId still(ClipId clip, std::optional<ClipId> on = {});

    /// The frames of a sprite, uncooked.
    std::optional<doc::SpriteSheet> sheet_called(const std::string& name);

private:
    SpriteId from_file(const std::filesystem::path& file, const doc::Property& name);
    SpriteId add(const Sprite& sprite);

    Sources* sources_;
    Project project_;
    PictureCook* pictures_;
    std::vector<Sprite>* sprites_;
    std::map<std::string, SpriteId> by_name_;
    Speller speller_;
    std::map<std::filesystem::path, SpriteId> by_file_;
    std::map<std::pair<ClipId, std::optional<ClipId>>, SpriteId> by_clip_;
};

}  // namespace lintel
