#include "import/ldtk/assignments.hpp"

#include "schema/properties.hpp"

namespace lintel::ldtk {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_built_in_property(std::string_view name) {
    return std::ranges::count(property_table, lower(name), &PropertyInfo::name) > 0;
}

/// What lies in front of an `=`.
struct Lead {
    std::string_view before;
    std::string_view name;  ///< The last word.

    explicit Lead(std::string_view text) : name(trim(text)) {
        const std::size_t gap = name.find_last_of(" \t,;");
        if (gap == nowhere) return;
        before = trim(name.substr(0, gap + 1));
        name.remove_prefix(gap + 1);
    }

    bool follows(std::string_view marks) const {
        return !name.empty() && !before.empty() && marks.find(before.back()) != nowhere;
    }
};

std::string_view without_separator(std::string_view value) {
    return trim(value.substr(0, value.find_last_not_of(" \t,;") + 1));
}

void add_assignments(std::string_view line, std::vector<Assignment>& found) {
    const std::size_t first = line.find('=');
    if (first == nowhere) return;
    std::string_view name = trim(line.substr(0, first));
    // The box is for a description too, as in "The bridge. z = 1".
    if (const Lead lead(name); lead.follows(".,;") && is_built_in_property(lead.name))
        name = lead.name;

    std::size_t value_start = first + 1;
    std::size_t lead_start = value_start;
    bool is_quoted = false;
    for (std::size_t at = value_start; at < line.size(); ++at) {
        if (line[at] == '"') is_quoted = !is_quoted;
        if (line[at] != '=' || is_quoted) continue;
        const Lead lead(line.substr(lead_start, at - lead_start));
        lead_start = at + 1;
        if (!lead.follows(",;") && (lead.before.empty() || !is_built_in_property(lead.name)))
            continue;
        const std::string_view value(line.data() + value_start, lead.name.data());
        found.push_back({name, without_separator(value)});
        name = lead.name;
        value_start = at + 1;
    }
    const std::string_view value = line.substr(value_start);
    const bool may_end_in_separator = value_start != first + 1 || is_built_in_property(name);
    found.push_back({name, may_end_in_separator ? without_separator(value) : trim(value)});
}

}  // namespace

std::vector<Assignment> assignments_in(std::string_view text) {
    std::vector<Assignment> found;
    for (const std::string_view line : split(text, "\r\n")) add_assignments(line, found);
    return found;
}

}  // namespace lintel::ldtk
