// The resources that Explorer shows, laid out as in Microsoft's "Resource File Formats".
#include "apps/cli/packing/windows_program.hpp"

#include "apps/cli/packing/icon_file.hpp"
#include "apps/cli/packing/pe_file.hpp"
#include "content/icon.hpp"
#include "core/text.hpp"

namespace lintel {
namespace {

void add_icon(const Content& content, Resources& resources) {
    constexpr std::array<int, 6> sides{16, 24, 32, 48, 64, 256};
    std::string group = words_of<std::uint16_t>(0, 1, sides.size());
    std::uint32_t id = 0;
    for (const int side : sides) {
        const std::string& png = resources[ResourceType::icon][++id] =
            png_of(icon_of(content, side));
        // A side of 256 is written as 0.
        group += words_of<std::uint8_t>(side, side, 0, 0) + words_of<std::uint16_t>(1, 32) +
                 words_of<std::uint32_t>(png.size()) + words_of<std::uint16_t>(id);
    }
    resources[ResourceType::icon_group][1] = group;
}

/// In UTF-16, with a zero at the end. It is cut short, since a block's length has 16 bits.
std::string wide_text(std::string_view text) {
    constexpr std::size_t longest = 256;
    std::string bytes;
    for (const char32_t letter : code_points_of(text).substr(0, longest)) {
        const std::uint32_t high = letter - 0x10000;
        bytes += letter < 0x10000
                     ? words_of<std::uint16_t>(letter)
                     : words_of<std::uint16_t>(0xd800 + (high >> 10U), 0xdc00 + (high & 0x3ffU));
    }
    return bytes + words_of<std::uint16_t>(0);
}

struct VersionBlock {
    std::string_view key;
    std::string value;
    bool is_text = true;
    std::vector<VersionBlock> children;

    std::string bytes() const {
        std::string all = words_of<std::uint16_t>(0, value.size() / (is_text ? 2 : 1), is_text);
        all = padded(all + wide_text(key), 4) + value;
        for (const VersionBlock& child : children) all = padded(all, 4) + child.bytes();
        return all.replace(0, 2, words_of<std::uint16_t>(all.size()));
    }
};

/// The first four numbers, of "1.2" or "v1.2.3-beta".
std::string version_numbers(std::string_view version) {
    std::array<int, 4> parts{};
    version.remove_prefix(std::min(version.find_first_of("0123456789"), version.size()));
    const auto pieces = split(version.substr(0, version.find_first_not_of("0123456789.")), ".");
    for (std::size_t at = 0; at < std::min(pieces.size(), parts.size()); ++at)
        parts[at] = parse_int(pieces[at], 0, UINT16_MAX).value_or(UINT16_MAX);
    return words_of<std::uint16_t>(parts[1], parts[0], parts[3], parts[2]);
}

std::string version_resource(std::string_view name, const Content& content) {
    constexpr std::uint32_t signature = 0xfeef04bd;
    constexpr std::uint32_t for_windows_nt = 0x40004;
    constexpr std::uint32_t application = 1;
    constexpr int unicode = 1200;
    const std::string numbers = version_numbers(content.version);
    const std::string fixed = words_of<std::uint32_t>(signature, 0x10000) + numbers + numbers +
                              words_of<std::uint32_t>(0, 0, for_windows_nt, application, 0, 0, 0);
    const VersionBlock texts{.key = "040904B0",
                             .children = {{"FileDescription", wide_text(content.title)},
                                          {"FileVersion", wide_text(content.version)},
                                          {"OriginalFilename", wide_text(name)},
                                          {"ProductName", wide_text(content.title)},
                                          {"ProductVersion", wide_text(content.version)}}};
    const VersionBlock language{"Translation", words_of<std::uint16_t>(resource_language, unicode),
                                false};
    return VersionBlock{"VS_VERSION_INFO",
                        fixed,
                        false,
                        {{.key = "StringFileInfo", .children = {texts}},
                         {.key = "VarFileInfo", .children = {language}}}}
        .bytes();
}

}  // namespace

Result<std::string> program_for_windows(std::string_view player, std::string_view name,
                                        const Content& content) {
    Resources resources;
    add_icon(content, resources);
    resources[ResourceType::version][1] = version_resource(name, content);
    std::optional<std::string> program = with_resources(player, std::move(resources));
    if (!program) return fail("", "the Windows player is damaged; install Lintel again");
    return std::move(*program);
}

}  // namespace lintel
