#include "apps/cli/notices_notice_kind.hpp"

#include <algorithm>
#include <fstream>

#include "apps/common/play/game_folder.hpp"
#include "core/text.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

bool has_word_among(std::string_view name, std::string_view list) {
    const auto words = split(name, ".-_ ()");
    const auto wanted = split(list, " ");
    return std::find_first_of(words.begin(), words.end(), wanted.begin(), wanted.end()) !=
           words.end();
}

bool has_name_of_notice(const std::string& name) {
    const fs::path stem = fs::path(name).stem();
    // These are safe to find within a word, as in `ThirdPartyNotices.txt`.
    const auto parts = split(
        "licens licenc copying copyright credits notices attribution acknowledg cc-by cc_by", " ");
    return std::any_of(
               parts.begin(), parts.end(),
               [&](std::string_view part) { return name.find(part) != std::string::npos; }) ||
           has_word_among(name, "notice authors contributors patents eula ofl ufl cc0 gpl lgpl") ||
           // In a longer name these mean other things.
           stem == "credit" || stem == "mit";
}

/// A licence's ending may be anything, as in `COPYING.GPL`, so its bytes have to tell.
bool is_for_reading(const fs::path& file) {
    const std::string name = lower(file.filename().string());
    if (has_word_among(fs::path(name).extension().string(),
                       "txt md html htm pdf rtf odt doc docx license"))
        return true;
    if (is_script_or_settings(file) || is_editors_text(file) || name.ends_with('~') ||
        has_word_among(fs::path(name).extension().string(),
                       "bak orig old replay save svg bdf fnt sh py js ts c h cpp hpp cmake"))
        return false;
    std::string start(1024, ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    const bool is_utf16 = start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
    return is_utf16 || start.find('\0') == std::string::npos;
}

}  // namespace

bool is_folder_of_notices(const fs::path& folder) {
    return has_word_among(
        lower(folder.filename().string()),
        "license licenses licence licences credits notices attribution attributions");
}

bool is_a_notice(const fs::path& file, const fs::path& top) {
    const std::string name = lower(file.filename().string());
    const fs::path folders = file.lexically_relative(top).parent_path();
    std::error_code ignored;
    return !name.starts_with('.') &&
           (has_name_of_notice(name) ||
            std::any_of(folders.begin(), folders.end(), is_folder_of_notices)) &&
           fs::is_regular_file(file, ignored) && is_for_reading(file);
}

}  // namespace lintel
