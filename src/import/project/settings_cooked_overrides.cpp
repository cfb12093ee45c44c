#include "import/project/settings_cooked_overrides.hpp"

#include "import/project/settings_settings.hpp"
#include "import/text/cook_languages.hpp"

namespace lintel {
namespace {

/// Whether play reads it, and cooking does not.
bool outlasts_cooking(std::string_view key) {
    constexpr auto cooked =
        std::to_array<std::string_view>({"rules.preset", "rules.hero_box", "rules.actor_box",
                                         "rules.walls", "rules.enemy.health", "camera.mode"});
    constexpr auto others =
        std::to_array<std::string_view>({"game.title", "game.title_screen", "game.rewind",
                                         "game.autosave", "text.speed", "text.language"});
    if (key.starts_with("rules.") || key.starts_with("view.") || key.starts_with("camera."))
        return std::find(cooked.begin(), cooked.end(), key) == cooked.end();
    return std::find(others.begin(), others.end(), key) != others.end();
}

void apply_to_cooked(Content& content, const std::vector<std::string>& settings,
                     const Place& place) {
    Project project{.title = content.title,
                    .has_title = content.has_title,
                    .offers_rewind = content.offers_rewind,
                    .autosaves = content.autosaves,
                    .text_speed = content.text_speed,
                    .view = content.view,
                    .rules = content.rules,
                    .camera = content.camera,
                    .presentation = content.presentation};
    for (const std::string& setting : settings) {
        apply_override(project, setting, place);
        const std::string key = lower(trim(std::string_view(setting).substr(0, setting.find('='))));
        if (!outlasts_cooking(key))
            reject(place,
                   "{} was fixed when the game was packed; set it on the game's own folder, or "
                   "give it to `lintel pack --set`",
                   in_quotes(key));
    }
    content.title = project.title;
    content.has_title = project.has_title;
    content.offers_rewind = project.offers_rewind;
    content.autosaves = project.autosaves;
    content.text_speed = project.text_speed;
    content.view = project.view;
    content.rules = project.rules;
    content.camera = project.camera;
    content.presentation = project.presentation;
    if (!project.language.value.empty())
        content.first_language = index_of_language(content, project.language);
}

}  // namespace

Result<void> override_cooked(Content& content, const std::vector<std::string>& settings,
                             const std::filesystem::path& file) {
    try {
        apply_to_cooked(content, settings, Place(file));
        return {};
    } catch (const Rejection& rejection) {
        return tl::unexpected(rejection.diagnostic);
    }
}

}  // namespace lintel
