#include "apps/cli/new_command.hpp"

#include <fmt/format.h>

#include <random>

#include "content/pack/pack.hpp"
#include "core/text.hpp"
#include "import/project/project_project_file.hpp"

namespace lintel {

namespace fs = std::filesystem;

std::string fresh_game_id(std::string_view title) {
    constexpr std::size_t longest_name = 32;
    std::string letters = lower(title.substr(0, longest_name));
    std::replace_if(
        letters.begin(), letters.end(),
        [](char letter) {
            return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9');
        },
        ' ');
    auto words = split(letters, " ");
    if (words.empty()) words.emplace_back("game");
    std::random_device device;
    return fmt::format("{}-{:012x}", fmt::join(words, "-"),
                       std::uniform_int_distribution<std::uint64_t>(0, 0xffff'ffff'ffff)(device));
}

std::optional<Diagnostic> lack_of_game_id(const fs::path& game, const Content& content) {
    // A pack's id was settled when it was first packed.
    if (!content.game_id.empty() || pack_file_of(game)) return std::nullopt;
    std::error_code ignored;
    const fs::path file = fs::is_directory(game, ignored) ? game / project_file_name : game;
    const bool is_bare = extension_of(file) != ".toml";
    const std::string id = fresh_game_id(content.title);
    return Diagnostic{
        file.string(), 0,
        fmt::format("there is no 'game.id', so players' saves are shared with any game of this "
                    "title, and lost if it changes; {}. Saves made under the title will still be "
                    "found",
                    is_bare ? fmt::format("always pack it with --set game.id={}", id)
                            : fmt::format("add id = \"{}\" under [game]", id))};
}

}  // namespace lintel
