#include "check/lint/file_names.hpp"

#include <map>
#include "core/text.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace lintel::check {
namespace {

/// Empty for a name that every system can keep.
std::string fault_in_name(const std::string& name) {
    if (find_invalid_utf8(name) != std::string::npos)
        return "Windows and macOS cannot keep a name that is not UTF-8";
    if (is_device_name(name)) return "Windows keeps this name for a device";
    if (const auto at = name.find_first_of(R"(<>:"\|?*)"); at != std::string::npos)
        return fmt::format("Windows allows no {} in a name", name[at]);
    if (std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; }))
        return "Windows allows no tab, line end or other control character in a name";
    if (name.ends_with('.') || name.ends_with(' '))
        return "Windows drops a dot or space from the end of a name";
    return "";
}

}  // namespace

void lint_file_names(const std::vector<std::filesystem::path>& paths, Findings& findings) {
    std::map<std::pair<std::string, std::string>, std::string> first_spelling;
    for (const std::filesystem::path& path : paths) {
        const std::string name = path.filename().string();
        std::string fault = fault_in_name(name);
        if (fault.empty()) {
            const std::string& first =
                first_spelling
                    .try_emplace({path.parent_path().generic_string(), fold_case(name)}, name)
                    .first->second;
            if (first != name)
                fault = "Windows and macOS take this and " + in_quotes(first) + " for one name";
        }
        if (!fault.empty())
            findings.warn(
                {path.generic_string(), 0, fault + "; rename it, so that the game opens there"});
    }
}

void lint_fixed_names(const std::filesystem::path& game, Findings& findings) {
    const auto fixed = split("lintel.toml languages music scripts sounds tests", " ");
    const std::vector<std::string> names = Disk::real().list(game);
    for (const std::string& name : names) {
        const std::string wanted = lower(name);
        if (std::ranges::count(fixed, wanted) > 0 && std::ranges::count(names, wanted) == 0)
            findings.warn({(game / name).lexically_normal().generic_string(), 0,
                           "on Linux, Lintel does not find this; rename it " + in_quotes(wanted)});
    }
}

}  // namespace lintel::check
