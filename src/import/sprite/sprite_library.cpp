#include "import/sprite/sprite_library.hpp"

#include <utility>

#include "import/project/project.hpp"
#include "import/sprite/cook_sprite.hpp"
#include "import/sprite/sprite_file.hpp"

namespace lintel {

namespace {

constexpr std::array<std::string_view, 3> role_names{"hero", "npc", "enemy"};

}  // namespace

std::optional<SpriteId> SpriteLibrary::named(std::string_view name,
                                             const SourceLocation& named_at) {
    name = trim(name);
    if (sprite_format_of(name) != SpriteFormat::none) {
        if (const auto file = sources_->find(name, named_at)) {
            if (!by_file_.contains(*file)) {
                // Two paths may lead to one file.
                std::error_code ignored;
                const auto whole = std::filesystem::absolute(*file, ignored).lexically_normal();
                if (!by_file_.contains(whole)) {
                    const SpriteSettings settings{.image = {std::string(name), named_at}};
                    by_file_[whole] =
                        add(cook_sprite(*pictures_, read_described_sheet(*sources_, settings)));
                }
                by_file_[*file] = by_file_[whole];
            }
            return by_file_[*file];
        }
        sources_->flaw(named_at,
                       "sprite file {} is missing, so the default is used; correct the path",
                       in_quotes(name));
        return std::nullopt;
    }

    const auto [entry, is_new] = by_name_.try_emplace(lower(name));
    if (!is_new && entry->second) return entry->second;
    if (const auto sheet = sheet_called(entry->first)) {
        entry->second = add(cook_sprite(*pictures_, *sheet));
    } else {
        const std::string hint = speller_.hint_for(name, [&] {
            std::vector<std::string_view> known;
            for (const auto* table : {&std::as_const(project_).sprites, &built_in_sprites()}) {
                for (const auto& [other, settings] : *table) known.emplace_back(other);
            }
            return known;
        });
        sources_->flaw(
            named_at,
            "there is no sprite {}{}, so the default is used; describe it under [sprites] "
            "in {}, or name a sprite file",
            in_quotes(name), hint, project_file_name);
    }
    return entry->second;
}

SpriteId SpriteLibrary::default_for(ActorKind kind) {
    const doc::Property& chosen = project_.hero_sprite;
    if (kind == ActorKind::hero && !chosen.value.empty()) {
        if (const auto sprite = named(chosen.value, chosen.place)) return *sprite;
    }
    return built_in(role_names[static_cast<int>(kind)]);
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
    if (const auto found = project_.sprites.find(name); found != project_.sprites.end()) {
        return read_described_sheet(*sources_, found->second);
    }
    const auto found = built_in_sprites().find(name);
    if (found == built_in_sprites().end()) return std::nullopt;
    return read_built_in_sheet(*sources_, found->second);
}

SpriteId SpriteLibrary::add(const Sprite& sprite) {
    sprites_->push_back(sprite);
    return static_cast<SpriteId>(sprites_->size() - 1);
}

}  // namespace lintel
