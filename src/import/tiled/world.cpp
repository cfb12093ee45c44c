#include "import/tiled/reader.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>

#include "content/content.hpp"
#include "core/text.hpp"
#include "import/io/file_log.hpp"
#include "import/io/json.hpp"
#include "schema/limits.hpp"

namespace lintel::tiled {
namespace {

namespace fs = std::filesystem;

/// A regular expression that finds a map's column and row in its file name.
class Pattern {
public:
    explicit Pattern(const Json& source) : place_(source.place()), text_(source.text()) {
        int error = 0;
        PCRE2_SIZE offset = 0;
        code_.reset(pcre2_compile(bytes_of(text_), text_.size(),
                                  PCRE2_UTF | PCRE2_MATCH_INVALID_UTF, &error, &offset, nullptr));
        if (!code_)
            reject(place_, "pattern {} is broken ({}); mend it here", in_quotes(text_),
                   message_of(error));
        std::uint32_t groups = 0;
        pcre2_pattern_info(code_.get(), PCRE2_INFO_CAPTURECOUNT, &groups);
        if (groups != 2) {
            reject(place_, "pattern {} has {} groups in brackets; give it two, for x and y",
                   in_quotes(text_), groups);
        }
        pcre2_set_match_limit(context_.get(), limits::pattern_steps);
    }

    std::optional<Point> cell_in(const std::string& name) {
        const int result = pcre2_match(code_.get(), bytes_of(name), name.size(), 0, 0, match_.get(),
                                       context_.get());
        if (result < PCRE2_ERROR_NOMATCH) {
            reject(place_, "pattern {} cannot be tried on {} ({}); simplify it", in_quotes(text_),
                   in_quotes(name), message_of(result));
        }
        if (result == PCRE2_ERROR_NOMATCH) return std::nullopt;
        return Point{number_in(name, 1), number_in(name, 2)};
    }

private:
    static PCRE2_SPTR bytes_of(const std::string& text) {
        return reinterpret_cast<PCRE2_SPTR>(text.c_str());
    }

    static std::string message_of(int error) {
        std::array<PCRE2_UCHAR, 256> message{};
        pcre2_get_error_message(error, message.data(), message.size());
        return reinterpret_cast<const char*>(message.data());
    }

    /// As in Tiled, a group that holds no number counts as 0.
    int number_in(std::string_view name, std::size_t group) const {
        const PCRE2_SIZE* span = pcre2_get_ovector_pointer(match_.get()) + 2 * group;
        if (span[0] > name.size()) return 0;
        return parse_int(name.substr(span[0], span[1] - span[0]), -std::numeric_limits<int>::max(),
                         std::numeric_limits<int>::max())
            .value_or(0);
    }

    template <typename T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    SourceLocation place_;
    std::string text_;
    Owned<pcre2_code> code_{nullptr, pcre2_code_free};
    Owned<pcre2_match_data> match_{pcre2_match_data_create(3, nullptr), pcre2_match_data_free};
    Owned<pcre2_match_context> context_{pcre2_match_context_create(nullptr),
                                        pcre2_match_context_free};
};

int read_coordinate(const Json& value, int fallback = 0) {
    return static_cast<int>(value.number(limits::world_reach, fallback));
}

void add_entry(WorldEntry entry, const SourceLocation& place, std::vector<WorldEntry>& entries) {
    check_limit(place, std::ssize(entries) + 1, limits::maps,
                "the world passes the limit of {} maps; split it");
    entries.push_back(std::move(entry));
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

void add_matches(const Json& rule, const std::vector<fs::path>& names,
                 std::vector<WorldEntry>& entries) {
    Pattern pattern(rule["regexp"]);
    const SourceLocation place = rule.place();
    const auto coordinate = [&](const fs::path& name, std::int64_t cell, const char* multiplier,
                                const char* offset) {
        const std::int64_t pixels =
            cell * read_coordinate(rule[multiplier], 1) + read_coordinate(rule[offset]);
        if (std::abs(pixels) > limits::world_reach) {
            reject(place, "map {} would lie past the limit of {} pixels from the origin; rename it",
                   in_quotes(name.string()), limits::world_reach);
        }
        return static_cast<int>(pixels);
    };
    for (const fs::path& name : names) {
        if (const auto cell = pattern.cell_in(name.string())) {
            add_entry({place.folder() / name,
                       {coordinate(name, cell->x, "multiplierX", "offsetX"),
                        coordinate(name, cell->y, "multiplierY", "offsetY")}},
                      place, entries);
        }
    }
}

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
    for (const Json& map : root["maps"]) {
        const Json name = map["fileName"];
        add_entry({sources.locate("map", name.text(), name.place()),
                   {read_coordinate(map["x"]), read_coordinate(map["y"])}},
                  map.place(), entries);
    }
    const std::vector<Json> patterns = root["patterns"].items();
    check_limit(root["patterns"].place(), std::ssize(patterns), limits::patterns,
                "the world passes the limit of {} patterns; use fewer");
    const std::vector<fs::path> names =
        patterns.empty() ? std::vector<fs::path>{} : map_names_in(world.parent_path());
    for (const Json& rule : patterns) add_matches(rule, names, entries);
    if (entries.empty())
        reject(root.place(), "the world has no maps; add one in Tiled, or mend its patterns");
    return entries;
}

std::vector<WorldEntry> list_world_around(Sources& sources, const fs::path& map) {
    for (const fs::path& world : files_around(map, ".world")) {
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
