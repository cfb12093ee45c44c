#include "import/tiled/reader.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <climits>
#include "content/content.hpp"
#include "import/io/file_log.hpp"
#include "import/io/json.hpp"

namespace lintel::tiled {
namespace {

namespace fs = std::filesystem;

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

std::string pcre_message(int error) {
    std::array<PCRE2_UCHAR, 256> message{};
    pcre2_get_error_message(error, message.data(), message.size());
    return reinterpret_cast<const char*>(message.data());
}

/// The `names` that a regular expression matches, each with the column and row that it captures.
std::map<fs::path, Point> match_names(const Json& regexp, const std::vector<fs::path>& names) {
    const SourceLocation place = regexp.place();
    const std::string text = regexp.text();
    int error = 0;
    PCRE2_SIZE offset = 0;
    const Owned<pcre2_code> code(
        pcre2_compile(reinterpret_cast<PCRE2_SPTR>(text.c_str()), text.size(),
                      PCRE2_UTF | PCRE2_MATCH_INVALID_UTF, &error, &offset, nullptr),
        pcre2_code_free);
    if (!code)
        reject(place, "pattern {} is broken ({}); mend it here", in_quotes(text),
               pcre_message(error));
    std::uint32_t groups = 0;
    pcre2_pattern_info(code.get(), PCRE2_INFO_CAPTURECOUNT, &groups);
    if (groups != 2) {
        reject(place, "pattern {} has {} groups in brackets; give it two, for x and y",
               in_quotes(text), groups);
    }
    const Owned<pcre2_match_data> match(pcre2_match_data_create(3, nullptr), pcre2_match_data_free);
    const Owned<pcre2_match_context> context(pcre2_match_context_create(nullptr),
                                             pcre2_match_context_free);
    pcre2_set_match_limit(context.get(), limits::pattern_steps);

    std::map<fs::path, Point> cells;
    for (const fs::path& file : names) {
        const std::string name = file.generic_string();
        const int result = pcre2_match(code.get(), reinterpret_cast<PCRE2_SPTR>(name.c_str()),
                                       name.size(), 0, 0, match.get(), context.get());
        if (result == PCRE2_ERROR_NOMATCH) continue;
        if (result < 0) {
            reject(place, "pattern {} cannot be tried on {} ({}); simplify it", in_quotes(text),
                   in_quotes(name), pcre_message(result));
        }
        // As in Tiled, a group that holds no number counts as 0.
        const auto captured = [&](std::size_t group) {
            const PCRE2_SIZE* span = pcre2_get_ovector_pointer(match.get()) + 2 * group;
            if (span[0] > name.size()) return 0;
            return parse_int(name.substr(span[0], span[1] - span[0]), -INT_MAX, INT_MAX)
                .value_or(0);
        };
        cells[file] = {captured(1), captured(2)};
    }
    return cells;
}

int read_coordinate(const Json& value, int fallback = 0) {
    return static_cast<int>(value.number(limits::world_reach, fallback));
}

/// A pattern need not match to the end of a name, so pictures and backups of maps match too.
std::vector<fs::path> map_names_in(const fs::path& folder) {
    const std::vector<std::string> endings(map_endings.begin(), map_endings.end());
    FileLog::note_folder(folder, endings);
    std::vector<fs::path> names = names_in(folder);
    std::erase_if(names, [&](const fs::path& name) {
        return std::ranges::count(endings, extension_of(name)) == 0;
    });
    return names;
}

/// Along the axis "X" or "Y", where a pattern puts the map `name`, whose name gives its `cell`.
int coordinate_of(const Json& rule, const std::string& axis, const fs::path& name,
                  std::int64_t cell) {
    const std::int64_t pixels = cell * read_coordinate(rule["multiplier" + axis], 1) +
                                read_coordinate(rule["offset" + axis]);
    if (std::abs(pixels) <= limits::world_reach) return static_cast<int>(pixels);
    reject(rule.place(), "map {} would lie past the limit of {} pixels from the origin; rename it",
           in_quotes(name.generic_string()), limits::world_reach);
}

/// Whether a world that cannot be read seems to list `map`.
bool mentions(const fs::path& world, const fs::path& map) {
    try {
        // Without its zero bytes, a world that is wrongly in UTF-16 is recognised too.
        std::string bytes = read_bytes(world);
        std::erase(bytes, '\0');
        return bytes.find(map.filename().string()) != std::string::npos;
    } catch (const ImportError&) {
        return false;
    }
}

}  // namespace

std::vector<WorldEntry> list_world(Sources& sources, const fs::path& world) {
    const JsonFile file(world);
    const Json root = file.root();
    std::vector<WorldEntry> entries;
    const auto add = [&](const Json& source, const fs::path& map, Point origin) {
        entries.push_back({map, origin});
        check_limit(source.place(), std::ssize(entries), limits::maps,
                    "the world passes the limit of {} maps; split it");
    };
    for (const Json& map : root["maps"]) {
        const fs::path path =
            sources.locate("map", map["fileName"].text(), map["fileName"].place());
        add(map, path, {read_coordinate(map["x"]), read_coordinate(map["y"])});
    }
    const std::vector<Json> patterns = root["patterns"].items();
    check_limit(root["patterns"].place(), std::ssize(patterns), limits::patterns,
                "the world passes the limit of {} patterns; use fewer");
    const std::vector<fs::path> names =
        patterns.empty() ? std::vector<fs::path>{} : map_names_in(world.parent_path());
    for (const Json& rule : patterns) {
        for (const auto& [name, cell] : match_names(rule["regexp"], names))
            add(rule, world.parent_path() / name,
                {coordinate_of(rule, "X", name, cell.x), coordinate_of(rule, "Y", name, cell.y)});
    }
    if (entries.empty())
        reject(root.place(), "the world has no maps; add one in Tiled, or mend its patterns");
    return entries;
}

std::vector<WorldEntry> list_world_around(Sources& sources, const fs::path& map) {
    for (const fs::path& world : sources.files_around(map, ".world")) {
        try {
            // What is odd about some other world is no concern of this map's.
            Warnings ignored;
            Sources quietly(ignored);
            for (const WorldEntry& entry : list_world(quietly, world)) {
                if (is_same_file(entry.file, map)) return list_world(sources, world);
            }
        } catch (const ImportError&) {
            if (mentions(world, map)) throw;
        }
    }
    return {};
}

}  // namespace lintel::tiled
