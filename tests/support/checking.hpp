#pragma once

#include "check/check.hpp"
#include "support/arena.hpp"

namespace lintel::check {

inline std::ostream& operator<<(std::ostream& out, Verdict verdict) {
    return out << "verdict " << static_cast<int>(verdict);
}

}  // namespace lintel::check

namespace lintel::test {

using check::Verdict;

/// Checks a game whose hero starts with only `items`.
inline check::Report check_with(const std::string& path, const std::string& items = "",
                                Settings settings = {}) {
    settings.push_back("hero.items=" + items);
    return check::check_game(path, {settings});
}

/// As the program prints them, but with no folders.
inline std::vector<std::string> lines_of(const check::Report& report) {
    std::vector<std::string> lines;
    for (check::Finding finding : report.findings) {
        finding.what.file = std::filesystem::path(finding.what.file).filename().string();
        const bool is_error = finding.severity == check::FindingSeverity::error;
        lines.push_back(describe(finding.what, is_error ? "error" : "warning"));
    }
    return lines;
}

/// Matches a finding that starts with `start`, at the first line of `file` that has `text`.
inline testing::Matcher<std::string> found_at(const std::filesystem::path& file,
                                              std::string_view text, std::string_view start) {
    const std::string whole = read_file(file);
    const std::size_t at = whole.find(text);
    EXPECT_NE(at, std::string::npos) << text;
    const std::string_view before = std::string_view(whole).substr(0, at);
    return testing::StartsWith(fmt::format("{}:{}: {}", file.filename().string(),
                                           std::count(before.begin(), before.end(), '\n') + 1,
                                           start));
}

/// An object that fills so many cells.
inline std::string over_cells(std::string_view type, Rect cells, std::string_view name = "",
                              const Props& props = {}) {
    return box(type, pixels_of(cells, {16, 16}), name, props);
}

inline std::string in_cell(std::string_view type, Point cell, std::string_view name = "",
                           const Props& props = {}) {
    return over_cells(type, Rect::pixel(cell), name, props);
}

/// A hall of 20x5 cells, with the hero at its west end and the goal at its east end.
class Hall : public Arena {
public:
    explicit Hall(const Props& goal = {{"goal", "true"}}) : Arena({20, 5}) {
        add(in_cell("hero", {1, 2}) + in_cell("", {19, 2}, "end", goal));
    }

    /// A wall across it, with `gap` in its middle cell.
    Hall& wall(int x, const std::string& gap) {
        add(over_cells("solid", {x, 0, x + 1, 2}) + over_cells("solid", {x, 3, x + 1, 5}) + gap);
        return *this;
    }

    Verdict verdict(const std::string& items = "", const Settings& settings = {}) {
        return check_with(save(), items, settings).verdict;
    }
};

}  // namespace lintel::test
