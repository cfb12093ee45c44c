#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>
#include "content/actor_def.hpp"

namespace lintel {

class World;

/// What is to be said, before it is translated.
struct Speech {
    std::string_view text;
    std::vector<std::string_view> choices;
    std::string_view speaker;
    SpriteId portrait = SpriteId::invisible;
    std::optional<int> cancel;  ///< The choice that the back keys make, and the cursor starts on.
};

/// The text box. Play stands still while it is open.
struct Dialogue {
    static constexpr int lines_per_page = 3;
    /// From the edge of the view to what the box holds.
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
    bool is_integer = false;  ///< All of the page shows.

    bool is_open() const { return !lines.empty(); }
    bool is_on_last_page() const { return (page + 1) * lines_per_page >= std::ssize(lines); }
    std::span<const std::u32string> lines_of_page() const {
        const auto rest = std::span(lines).subspan(page * lines_per_page);
        return rest.first(std::min<std::size_t>(rest.size(), lines_per_page));
    }
};

void begin_dialogue(World& world, const Speech& speech);
/// Opens the box for what a thing says, if it says anything.
void begin_reading(World& world, const ActorProperties& properties);
void step_dialogue(World& world);
/// How many letters of the page show, while not all do.
int letters_shown(const World& world);

}  // namespace lintel
