// Finds a game's own files, and keeps a mistyped output from replacing one. It does without the
// editors' readers, which the player lacks.
#pragma once

#include "apps/common/play/play.hpp"

namespace lintel {

/// The files in `folder` and below it, through links too, but not in hidden folders or packed
/// games.
std::vector<std::filesystem::path> files_throughout(const std::filesystem::path& folder);

/// Whether `path` is `folder` or is spelled as lying in it.
bool lies_under(const std::filesystem::path& folder, const std::filesystem::path& path);

/// A map, tileset, template, world, project or sprite sheet.
bool is_editors_text(const std::filesystem::path& file);
bool is_script_or_settings(const std::filesystem::path& file);

struct OutputKind {
    std::string_view name;
    std::string_view signature;  ///< Only a file that begins with this may be replaced.
    bool may_be_source = false;  ///< Whether a game can be made from such files.
};

inline constexpr OutputKind png_output{"PNG", "\x89PNG\r\n\x1a\n", true};
inline constexpr OutputKind gif_output{"GIF", "GIF8", true};
inline constexpr OutputKind recording_output{"recording", "lintel recording "};

/// A file that a command will write.
struct Output {
    std::string_view option;
    std::filesystem::path path;  ///< Empty if it was not asked for.
    OutputKind kind;
};

using Outputs = std::vector<Output>;

Outputs outputs_of(const PlayRequest& request);

/// Fails if an output would replace another, a file of another kind, or a source of `game` or of
/// the game that it lies in.
Result<void> check_outputs(const Outputs& outputs, const std::filesystem::path& game = {});

/// Fails if an output is one of the files that the game has been loaded from.
Result<void> check_outputs_against(const Outputs& outputs,
                                   const std::vector<std::filesystem::path>& files_read);

}  // namespace lintel
