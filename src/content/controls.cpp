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
            return tokens_[at].kind == LuaToken::Kind::string &&
                   tokens_[at].text.size() == name.size() && lower(tokens_[at].text) == name &&
                   !is(at - 1, "play") && !is(at - 2, "play");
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

}  // namespace lintel
