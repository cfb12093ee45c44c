#pragma once

#include "content/content.hpp"

namespace lintel {

/// The text box. Play is paused while it is open.
struct Dialogue {
    static constexpr int lines_per_page = 3;
    /// From the edge of the view to what the box holds, at scale 1.
    static constexpr int margin = 12;

    std::vector<std::u32string> lines;  ///< None while it is shut.
    std::vector<std::u32string> choices;
    std::u32string speaker;
    SpriteId portrait = SpriteId::invisible;
    int indent = 0;  ///< Of the text, past the portrait.
    int page = 0;
    int ticks = 0;   ///< On this page, until all of it shows.
    int choice = 0;  ///< It keeps the answer once the box has shut.
    std::optional<int> cancel;
    bool is_typed_out = false;  ///< All of the page shows.

    bool is_open() const { return !lines.empty(); }
    bool is_on_last_page() const { return (page + 1) * lines_per_page >= std::ssize(lines); }
    std::span<const std::u32string> lines_of_page() const {
        const auto rest = std::span(lines).subspan(page * lines_per_page);
        return rest.first(std::min<std::size_t>(rest.size(), lines_per_page));
    }
};

}  // namespace lintel
