#include "import/audio/sound_library.hpp"

#include "core/text.hpp"
#include "import/audio/read_sound.hpp"
#include "import/io/sources.hpp"

namespace lintel {

bool is_sound_file(const std::filesystem::path& file) {
    return extension_of(file) == ".wav" || extension_of(file) == ".ogg";
}

SoundId SoundLibrary::add(const std::string& name, std::string_view bytes,
                          const SourceLocation& place) {
    content_->sounds.push_back(read_sound(*sources_, bytes, place));
    content_->sounds.back().name = name;
    return content_->sound_names[name] = static_cast<SoundId>(content_->sounds.size() - 1);
}

void SoundLibrary::read_all(const std::filesystem::path& game_folder) {
    game_folder_ = game_folder;
    for (const char* folder : {"sounds", "music"}) {
        for (const auto& [name, file] : files_under(game_folder / folder, {".wav", ".ogg"})) {
            if (content_->sound_names.contains(name)) {
                sources_->warn(SourceLocation(file),
                               "there is a sound {} already, so this one is not used; rename it",
                               in_quotes(name));
            } else {
                add(name, read_bytes(file), SourceLocation(file));
            }
        }
    }
    for (std::size_t builtin_sound = 0; builtin_sound < builtin_sound_names.size();
         ++builtin_sound) {
        const std::string name(builtin_sound_names[builtin_sound]);
        const auto own = content_->sound_names.find(name);
        content_->builtin.sounds[builtin_sound] =
            own != content_->sound_names.end()
                ? own->second
                : add(name, built_in_file("sounds/" + name + ".wav"), {});
    }
}

std::optional<SoundId> SoundLibrary::named(const doc::Property& name) {
    std::string key = lower(trim(name.value));
    const auto file =
        is_sound_file(key) ? sources_->find(trim(name.value), name.place) : std::nullopt;
    // In another folder the same spelling means another file.
    if (file && !is_same_file(files_.try_emplace(key, *file).first->second, *file)) {
        std::error_code ignored;
        key = fmt::format(
            "/{}", std::filesystem::proximate(*file, game_folder_ / ".", ignored).generic_string());
    }
    if (const auto found = content_->sound_names.find(key); found != content_->sound_names.end())
        return found->second;
    if (!file) return std::nullopt;
    return add(key, read_bytes(*file), SourceLocation(*file));
}

}  // namespace lintel
