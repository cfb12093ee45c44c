#pragma once

#include "content/content.hpp"
#include "content/rich_text.hpp"

namespace lintel {

/// The sound of a speaker's words.
struct Voice {
    SoundId sound = SoundId::none;  ///< None for the built-in `text`.
    int pitch = natural_pitch;

    bool operator==(const Voice&) const = default;
};

/// What is said in the text box.
struct Speech {
    std::string text;
    std::vector<std::string> choices;
    std::string speaker;
    SpriteId portrait = SpriteId::invisible;
    std::optional<int> cancel;  ///< The choice that the back keys make, and the cursor starts on.
    Voice voice;
};

/// The text box. Play is paused while it is open.
struct Dialogue {
    static constexpr int lines_per_page = 3;
    /// From the edge of the view to what the box holds, at scale 1.
    static constexpr int margin = 12;

    /// Who draws it and heeds the keys. A game's own box is `due` until its script has begun.
    enum class Box : std::uint8_t { built_in, due, scripted };

    Box box = Box::built_in;
    int player = 0;  ///< Who turns its pages, and answers.
    Speech speech;   ///< Translated.
    std::vector<RichText> rich_lines;
    std::vector<RichText> rich_choices;
    // The same with no styles, for what cannot draw them.
    std::vector<std::u32string> lines;  ///< None while it is shut.
    std::vector<std::u32string> choices;
    std::string plain_text;  ///< Not wrapped, and with a space for each line feed.
    TextSize size;           ///< For which the lines were wrapped.
    int indent = 0;          ///< Of the text, past the portrait.
    int page = 0;
    int ticks = 0;              ///< On this page, until all of it shows.
    int choice = 0;             ///< It keeps the answer once the box has shut.
    int middle_choice = 0;      ///< A list of choices that scrolls is centred on it.
    bool is_clicking = false;   ///< A click has begun since the choices appeared.
    bool is_typed_out = false;  ///< All of the page shows.
    bool is_new_page = false;   ///< It has had no tick yet.

    bool is_open() const { return !lines.empty(); }
    bool is_on_last_page() const { return (page + 1) * lines_per_page >= std::ssize(lines); }
    bool is_asking() const { return is_typed_out && is_on_last_page() && !choices.empty(); }
    std::span<const std::u32string> lines_of_page() const { return page_of(lines); }
    std::span<const RichText> rich_lines_of_page() const { return page_of(rich_lines); }

private:
    template <typename Line>
    std::span<const Line> page_of(const std::vector<Line>& all) const {
        const auto rest = std::span(all).subspan(page * lines_per_page);
        return rest.first(std::min<std::size_t>(rest.size(), lines_per_page));
    }
};

}  // namespace lintel
