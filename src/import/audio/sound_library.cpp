#include "import/audio/sound_library.hpp"

#include "import/audio/sound_formats.hpp"

namespace lintel {
namespace {

/// Of two files with one name, the one with the earlier extension is used.
constexpr auto sound_extensions = std::to_array<std::string_view>(
    {".ogg", ".wav", ".flac", ".mp3", ".mod", ".s3m", ".xm", ".it", ".mptm"});

/// A folder often holds both a piece's source and what was exported from it.
std::map<std::string, std::filesystem::path> sound_files_under(
    const std::filesystem::path& folder) {
    std::map<std::string, std::filesystem::path> files;
    for (const std::string_view extension : sound_extensions)
        files.merge(files_under(folder, {extension}));
    return files;
}

}  // namespace

Sound read_sound(Sources& sources, const StoredBytes& bytes, const SourceLocation& place) {
    constexpr std::size_t longest_start = 4096;
    const auto size = static_cast<std::int64_t>(bytes.size());
    if (size == 0) reject(place, "the file is empty; export the sound again");
    check_limit(place, size, limits::sound_file_bytes,
                "the sound passes the limit of {} bytes; shorten or compress it");
    sources.spend(size / limits::sound_bytes_per_step, place);
    const SoundFile file{bytes, bytes.read(longest_start), place};
    if (file.start.starts_with("RIFF")) return read_wav(sources, file);
    for (const auto read : {read_flac, read_mp3, read_ogg, read_tracker_module}) {
        if (std::optional<Sound> sound = read(sources, file)) return std::move(*sound);
    }
    return read_wav(sources, file);
}

bool is_sound_file(const std::filesystem::path& file) {
    return std::ranges::count(sound_extensions, extension_of(file)) > 0;
}

SoundId SoundLibrary::add(const std::string& name, const StoredBytes& bytes,
                          const SourceLocation& place) {
    content_->sounds.push_back(read_sound(*sources_, bytes, place));
    content_->sounds.back().name = name;
    return content_->sound_names[name] = static_cast<SoundId>(content_->sounds.size() - 1);
}

void SoundLibrary::read_all(const std::filesystem::path& game_folder) {
    game_folder_ = game_folder;
    for (const char* folder : {"sounds", "music"}) {
        for (const auto& [name, file] : sound_files_under(game_folder / folder)) {
            if (content_->sound_names.contains(name)) {
                sources_->warn(SourceLocation(file),
                               "there is a sound {} already, so this one is not used; rename it",
                               in_quotes(name));
            } else {
                add(name, stored_bytes(file), SourceLocation(file));
            }
        }
    }
    for (std::size_t index = 0; index < builtin_sound_names.size(); ++index) {
        const std::string name(builtin_sound_names[index]);
        const auto own = content_->sound_names.find(name);
        content_->builtin.sounds[index] =
            own != content_->sound_names.end()
                ? own->second
                : add(name, built_in_file("sounds/" + name + ".wav"), {});
    }
}

void SoundLibrary::check_voice(const doc::Property& name) {
    const std::string key = lower(trim(name.value));
    if (key.empty() || content_->sound_names.contains(key)) return;
    const std::string hint = speller_.hint_for(key, [&] {
        std::vector<std::string_view> known;
        for (const auto& entry : content_->sound_names) known.emplace_back(entry.first);
        return known;
    });
    sources_->warn(
        name.place,
        "there is no sound {}{}, so the voice is the usual one; put it in the game's sounds folder",
        in_quotes(name.value), hint);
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
    return add(key, stored_bytes(*file), SourceLocation(*file));
}

}  // namespace lintel
