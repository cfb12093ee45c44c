#pragma once

#include "content/content.hpp"
#include "import/doc/properties.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// The sounds of a game, by name: the built-in ones, and those in its `sounds` and `music` folders.
class SoundLibrary {
public:
    SoundLibrary(Sources& sources, Content& content) : sources_(&sources), content_(&content) {}

    void read_all(const std::filesystem::path& game_folder);
    /// One of those, or a file beside the one that names it.
    std::optional<SoundId> named(const doc::Property& name);
    /// Warns if a `voice` property names none of them.
    void check_voice(const doc::Property& name);

private:
    SoundId add(const std::string& name, const StoredBytes& bytes, const SourceLocation& place);

    Sources* sources_;
    Content* content_;
    Speller speller_;
    std::filesystem::path game_folder_;
    std::map<std::string, std::filesystem::path> files_;  ///< The file that each name first led to.
};

/// Reads a sound file, whatever its extension. The caller gives the sound its name.
Sound read_sound(Sources& sources, const StoredBytes& bytes, const SourceLocation& place);

bool is_sound_file(const std::filesystem::path& file);

/// Turns a sound that needs the importer's decoders into Ogg Vorbis or plain samples, which every
/// player has.
Result<void> prepare_for_pack(Sound& sound);

}  // namespace lintel
