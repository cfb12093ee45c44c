#include "apps/cli/packing/web_page.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include "apps/cli/packing/icon_file.hpp"
#include "content/icon.hpp"
#include "content/pack/pack.hpp"

namespace lintel {
namespace {

/// Those that browsers ask for before they offer to install a page.
constexpr std::array icon_sides{192, 512};

std::string icon_name(int side) {
    return fmt::format("icon-{}.png", side);
}

/// The text is escaped for HTML, and so that it holds no placeholder itself.
void substitute(std::string& page, std::string_view placeholder, std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        const bool is_special = std::string_view("&<>\"'{").find(letter) != std::string_view::npos;
        escaped += is_special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    for (auto at = page.find(placeholder); at != std::string::npos; at = page.find(placeholder, at))
        page.replace(at, placeholder.size(), escaped);
}

std::string text_of_json(const nlohmann::json& value) {
    return value.dump(2, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string web_manifest_of(const WebPage& page) {
    nlohmann::json icons;
    for (const int side : icon_sides)
        icons.push_back({{"src", icon_name(side)},
                         {"sizes", fmt::format("{0}x{0}", side)},
                         {"type", "image/png"}});
    return text_of_json({{"name", page.title},
                         {"lang", page.language},
                         {"start_url", "index.html"},
                         {"display", "fullscreen"},
                         {"background_color", "#181425"},
                         {"theme_color", "#000000"},
                         {"icons", icons}}) +
           '\n';
}

std::string version_of(const PackageFiles& files) {
    Hasher version;
    for (const auto& [name, bytes] : files) version.add_wide(checksum_of(bytes));
    return fmt::format("{:016x}", version.digest());
}

/// The first lines of the service worker. A browser installs it again when any byte of it changes.
std::string release_of(const PackageFiles& files, const std::string& version) {
    std::vector<std::string> names;
    for (const auto& [name, bytes] : files) {
        if (name.find('/') == std::string::npos && name != "offline.js") names.push_back(name);
    }
    return fmt::format("const release = {};\n\n",
                       text_of_json({{"version", version}, {"files", names}}));
}

}  // namespace

WebPage page_of(const Content& content) {
    WebPage page{content.title, content.languages[content.first_language].code};
    // A home screen would put black or white behind it.
    for (const int side : icon_sides)
        page.icons[icon_name(side)] = png_of(icon_of(content, side, rgba(58, 68, 102)));
    return page;
}

void add_page(const WebPage& page, PackageFiles& files) {
    std::string& html = files["index.html"];
    substitute(html, "{{title}}", page.title);
    substitute(html, "{{language}}", page.language);
    substitute(html, "{{bytes}}", std::to_string(files[std::string(pack_file_name)].size()));
    files.insert(page.icons.begin(), page.icons.end());
    files["manifest.json"] = web_manifest_of(page);
    const std::string version = version_of(files);
    substitute(html, "{{version}}", version);
    const std::string release = release_of(files, version);
    files["offline.js"].insert(0, release);
}

}  // namespace lintel
