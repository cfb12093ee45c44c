#include "import/sprite/sprite_library.hpp"

#include "import/sprite/sprite_cook.hpp"
#include "import/sprite/sprite_file.hpp"
#include "import/sprite/sprite_table.hpp"

namespace lintel {

std::optional<SpriteId> SpriteLibrary::named(std::string_view name,
                                             const SourceLocation& named_at) {
    name = trim(name);
    if (sprite_format_of(name) != SpriteFormat::none) {
        if (const auto file = sources_->find(name, named_at))
            return from_file(*file, {std::string(name), named_at});
        sources_->flaw(named_at,
                       "sprite file {} is missing, so the default is used; correct the path",
                       in_quotes(name));
        return std::nullopt;
    }

    const std::string key = lower(name);
    if (const auto found = by_name_.find(key); found != by_name_.end()) return found->second;
    if (const auto sheet = sheet_called(key))
        return by_name_[key] = add(cook_sprite(*pictures_, *sheet));
    const std::string hint = speller_.hint_for(name, [&] { return sprite_names_of(project_); });
    sources_->flaw(named_at,
                   "there is no sprite {}{}, so the default is used; describe it under [sprites] "
                   "in {}, or name a sprite file",
                   in_quotes(name), hint, project_file_name);
    return std::nullopt;
}

SpriteId SpriteLibrary::from_file(const std::filesystem::path& file, const doc::Property& name) {
    if (const auto found = by_file_.find(file); found != by_file_.end()) return found->second;
    // Two paths may lead to one file.
    std::error_code ignored;
    const auto absolute = std::filesystem::absolute(file, ignored).lexically_normal();
    if (!by_file_.contains(absolute))
        by_file_[absolute] =
            add(cook_sprite(*pictures_, read_described_sheet(*sources_, {.image = name})));
    return by_file_[file] = by_file_[absolute];
}

SpriteId SpriteLibrary::default_for(ActorKind kind) {
    if (kind != ActorKind::hero) return built_in(kind == ActorKind::npc ? "npc" : "enemy");
    const doc::Property& chosen = project_.hero_sprite;
    const auto sprite = chosen.value.empty() ? std::nullopt : named(chosen.value, chosen.place);
    return sprite ? *sprite : built_in("hero");
}

SpriteId SpriteLibrary::built_in(std::string_view name) {
    return named(name, {}).value_or(SpriteId::invisible);
}

bool SpriteLibrary::knows(const std::string& name) const {
    return project_.sprites.contains(name) || built_in_sprites().contains(name);
}

SpriteId SpriteLibrary::still(ClipId clip, std::optional<ClipId> on) {
    const auto [entry, is_new] = by_clip_.try_emplace({clip, on});
    if (is_new) {
        const Atlas& atlas = pictures_->atlas();
        Sprite sprite{.reach = atlas[clip].bounds.united(atlas[on.value_or(clip)].bounds)};
        for (auto& clips : sprite.clips) clips.fill(clip);
        sprite.clips[static_cast<int>(Pose::on)].fill(on.value_or(clip));
        entry->second = add(sprite);
    }
    return entry->second;
}

std::optional<doc::SpriteSheet> SpriteLibrary::sheet_called(const std::string& name) {
    return read_named_sheet(*sources_, project_, name);
}

SpriteId SpriteLibrary::add(const Sprite& sprite) {
    sprites_->push_back(sprite);
    return static_cast<SpriteId>(sprites_->size() - 1);
}

}  // namespace lintel
