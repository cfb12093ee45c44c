#pragma once

#include <filesystem>
#include <vector>

#include "apps/common/play/options.hpp"

// Keeps a slip of the hand from writing over a maker's files.
namespace lintel {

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
