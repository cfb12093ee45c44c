#include "content/controls.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "content/content.hpp"
#include "content/lua_tokens.hpp"
#include "core/diagnostics.hpp"

namespace lintel {
namespace {

Control control_of(const ControlInfo& info) {
    const auto names = [](std::string_view list) {
        const std::vector<std::string_view> pieces = split(list, ",");
        return ButtonNames(pieces.begin(), pieces.end());
    };
    return {info.id,         std::string(info.name), std::string(info.label), names(info.keyboard),
            names(info.pad), !is_opt_in(info.id)};
}

/// Finds the ways in which a script uses input. It errs toward yes, which costs a row in a menu.
class InputScan {
public:
    explicit InputScan(std::string_view script) {
        LuaTokens tokens(script);
        for (LuaToken token = tokens.next(); token.kind != LuaToken::Kind::end;
             token = tokens.next())
            tokens_.push_back(token);
    }

    bool has_field(std::string_view name) const {
        return any([&](std::size_t at) { return is(at, name) && is(at - 1, "."); });
    }

    /// Whether it has a key's name as a string, but for a sound's.
    bool names_key(std::string_view name) const {
        return any([&](std::size_t at) {
            return is_string(at, name) && !is(at - 1, "play") && !is(at - 2, "play");
        });
    }

    /// Whether it gives that string to `keys.held`, `on("press", ...)` or the like.
    bool asks_about_key(std::string_view name) const {
        return any([&](std::size_t at) {
            return is_string(at, name) && (opens_question(at - 2) || is_string(at - 2, "press") ||
                                           is_string(at - 2, "release"));
        });
    }

    /// Whether it may ask about any key that a script names, since it does not name one there.
    bool asks_about_variable() const {
        const auto is_literal = [&](std::size_t at) {
            return at < tokens_.size() && tokens_[at].kind == LuaToken::Kind::string;
        };
        return any([&](std::size_t at) {
            if (is_string(at, "press") || is_string(at, "release")) return !is_literal(at + 2);
            return opens_question(at) &&
                   !(is(at + 1, "(") &&
                     (is(at + 2, ")") || (is_literal(at + 2) && is(at + 3, ")"))));
        });
    }

    /// Whether it reads the global `pointer`, and has no variable of its own by that name.
    bool reads_pointer() const {
        const auto is_variable = [&](std::size_t at) {
            const bool is_field = is(at - 1, ":") || (is(at - 1, ".") && !is(at - 2, "."));
            return is(at, "pointer") && !is_field;
        };
        const auto defines = [&](std::size_t at) {
            if (is(at, "pointer") && is(at - 1, "function")) return true;
            const bool is_in_table = is(at - 1, "{") || is(at - 1, ",");
            return is_variable(at) && is(at + 1, "=") && !is(at + 2, "=") &&
                   !is(at + 2, "pointer") && !is_in_table;
        };
        return any([&](std::size_t at) { return is_variable(at) && !is(at + 1, "="); }) &&
               !any(defines);
    }

    /// Whether it gives `items.choose` or `items.chosen` a button that may be the second.
    bool names_second_item() const {
        return any([&](std::size_t at) {
            if (!is(at - 2, "items") || !is(at + 1, "(")) return false;
            const std::size_t button = is(at, "chosen")   ? at + 2
                                       : is(at, "choose") ? past_argument(at + 2)
                                                          : tokens_.size();
            return button < tokens_.size() && !is(button, ")") &&
                   !(is(button, "1") && is(button + 1, ")"));
        });
    }

private:
    /// `at` may lie outside the script.
    bool is(std::size_t at, std::string_view text) const {
        return at < tokens_.size() && tokens_[at].kind != LuaToken::Kind::string &&
               tokens_[at].text == text;
    }

    bool is_string(std::size_t at, std::string_view name) const {
        return at < tokens_.size() && tokens_[at].kind == LuaToken::Kind::string &&
               tokens_[at].text.size() == name.size() && lower(tokens_[at].text) == name;
    }

    bool opens_question(std::size_t at) const {
        return is(at - 1, ".") && (is(at, "held") || is(at, "pressed") || is(at, "released"));
    }

    bool any(auto holds_at) const {
        for (std::size_t at = 0; at < tokens_.size(); ++at) {
            if (holds_at(at)) return true;
        }
        return false;
    }

    /// Where the next argument starts, or else the call's closing bracket.
    std::size_t past_argument(std::size_t at) const {
        constexpr std::size_t longest = 200;  // So that nested calls cost no square.
        int depth = 0;
        for (const std::size_t end = at + longest; at < end; ++at) {
            if (depth == 0 && is(at, ",")) return at + 1;
            if (is(at, "(") || is(at, "{") || is(at, "[")) ++depth;
            if ((is(at, ")") || is(at, "}") || is(at, "]")) && depth-- == 0) break;
        }
        return at;
    }

    std::vector<LuaToken> tokens_;
};

}  // namespace

std::string_view Control::symbol() const {
    const std::optional<Key> key = key_table.find(name);
    const ControlInfo& built_in = key ? key_table[*key] : rewind_control;
    // A sword would be the wrong picture for an `attack` that is labelled Shoot.
    return id == built_in.id && (label == built_in.label || is_essential(id)) ? built_in.symbol
                                                                              : "";
}

GameControls::GameControls() {
    for (const ControlInfo& key : key_table) rows_.push_back(control_of(key));
    rows_.push_back(control_of(rewind_control));
}

std::vector<std::string> GameControls::key_names() const {
    std::vector<std::string> names;
    for (const Control& key : keys()) names.push_back(key.name);
    return names;
}

const Control* GameControls::find(std::string_view name) const {
    const auto found = std::ranges::find(rows_, name, &Control::name);
    return found == rows_.end() ? nullptr : &*found;
}

std::optional<Key> GameControls::key_called(std::string_view name) const {
    const Control* found = find(name);
    return found == nullptr || found->id == rewind_key ? std::nullopt : std::optional(found->id);
}

std::string GameControls::unknown_key(std::string_view name) const {
    std::vector<std::string_view> known;
    for (const Control& key : keys()) known.push_back(key.name);
    return fmt::format(
        "there is no key {}{}; use one of: {}; or add it under [keys] in lintel.toml",
        in_quotes(name), did_you_mean(name, known), fmt::join(known, ", "));
}

bool GameControls::put(Control control) {
    const auto found = std::ranges::find(rows_, control.name, &Control::name);
    if (found != rows_.end()) {
        control.id = found->id;
        *found = std::move(control);
        return true;
    }
    if (keys().size() == max_keys) return false;
    control.id = static_cast<Key>(keys().size());
    rows_.insert(rows_.end() - 1, std::move(control));
    return true;
}

void GameControls::note_uses_in(std::string_view script) {
    const InputScan scan(script);
    const auto offer = [&](Key key) { rows_[static_cast<std::size_t>(key)].is_offered = true; };
    if (scan.names_key("item2") || scan.names_second_item()) offer(Key::item2);
    if (scan.names_key("click") || scan.reads_pointer()) offer(Key::click);
    uses_stick = uses_stick || scan.has_field("stick");
    uses_text = uses_text || scan.has_field("typed");
    uses_rumble = uses_rumble || scan.has_field("rumble");
}

std::vector<const Control*> offered_controls(const Content& content) {
    std::vector<const Control*> offered;
    for (const Control& control : content.controls.all()) {
        if (control.is_offered && (control.id != rewind_key || content.offers_rewind))
            offered.push_back(&control);
    }
    return offered;
}

Keys keys_read_by_scripts(const Content& content) {
    Keys named;
    Keys asked_about;
    bool asks_about_variable = false;
    const auto read = [&](const Script& script) {
        const InputScan scan(script.text);
        asks_about_variable = asks_about_variable || scan.asks_about_variable();
        for (const Control& key : content.controls.keys()) {
            if (scan.names_key(key.name)) named.set(key.id, true);
            if (scan.asks_about_key(key.name)) asked_about.set(key.id, true);
        }
    };
    for (const auto& [name, script] : content.modules) read(script);
    for (const Map& map : content.maps) {
        if (map.script) read(*map.script);
    }
    return asks_about_variable ? named : asked_about;
}

}  // namespace lintel
