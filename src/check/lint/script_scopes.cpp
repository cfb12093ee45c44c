#include "check/lint/script_scopes.hpp"

namespace lintel::check {
namespace {

/// Whether a word follows `.` or `:`, and not `..` or `::`.
bool is_member(const ScriptText& text, std::size_t at) {
    return (text.matches(at - 1, ".") && !text.matches(at - 2, ".")) ||
           (text.matches(at - 1, ":") && !text.matches(at - 2, ":"));
}

bool is_dotted_name(const ScriptText& text, std::size_t at) {
    return text.matches(at, ".") && !text.word(at + 1).empty();
}

/// Whether the variable at `at`, or a field of it, stands before the `=` of an assignment.
bool is_assigned(const ScriptText& text, std::size_t at) {
    for (++at; !text.assigns(at);) {
        if (text.matches(at, "[")) {
            at = text.past_brackets(at);
        } else if (is_dotted_name(text, at) ||
                   (text.matches(at, ",") && !text.word(at + 1).empty())) {
            at += 2;
        } else {
            return false;
        }
    }
    return true;
}

}  // namespace

ScriptScopes::ScriptScopes(const ScriptText& text) : meanings_(text.size(), no_variable) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.opens_bracket(at)) nestings_.push_back({at, locals_.size()});
        if (text.closes_bracket(at) && nestings_.size() > 1) nestings_.pop_back();
        if (text.word(at).empty() || meanings_[at] != no_variable || is_member(text, at)) continue;
        read_variable(text, at);
        read_keyword(text, at);
    }
}

std::optional<std::size_t> ScriptScopes::sole_definition(std::size_t at) const {
    if (at >= meanings_.size() || meanings_[at] >= global || reassigned_.contains(meanings_[at]))
        return std::nullopt;
    return meanings_[at];
}

void ScriptScopes::read_keyword(const ScriptText& text, std::size_t at) {
    const std::string_view word = text.word(at);
    const std::size_t outer_locals = nestings_.back().outer_locals;
    if (word == "local") {
        declare_names(text, text.matches(at + 1, "function") ? at + 2 : at + 1);
    } else if (word == "function") {
        // Its name belongs to the block around it.
        if (!text.word(at + 1).empty() && meanings_[at + 1] == no_variable)
            read_variable(text, at + 1);
        nestings_.push_back({at, locals_.size()});
        while (at < text.size() && !text.matches(at, "(")) ++at;
        declare_names(text, at + 1);
    } else if (word == "for") {
        nestings_.push_back({at, locals_.size(), true});
        declare_names(text, at + 1);
    } else if (word == "if" || word == "repeat" ||
               (word == "do" && !std::exchange(nestings_.back().awaits_do, false))) {
        nestings_.push_back({at, locals_.size()});
    } else if (word == "else" || word == "elseif" || word == "end") {
        locals_.resize(outer_locals);
    } else if (word == "until") {
        // The loop's locals reach into its condition. They are left in scope, with no known value.
        reassigned_.insert(locals_.begin() + static_cast<std::ptrdiff_t>(outer_locals),
                           locals_.end());
    }
    if ((word == "end" || word == "until") && nestings_.size() > 1) nestings_.pop_back();
}

void ScriptScopes::read_variable(const ScriptText& text, std::size_t at) {
    const bool is_in_brackets = nestings_.size() > 1 && text.opens_bracket(nestings_.back().opener);
    if (is_in_brackets && text.assigns(at + 1)) return;  // A table's key.
    const auto local = std::find_if(locals_.rbegin(), locals_.rend(), [&](std::size_t name) {
        return text.word(name) == text.word(at);
    });
    meanings_[at] = local == locals_.rend() ? global : *local;
    if (text.word(at) == "_ENV") assigned_globals_.insert("_G");
    if (!text.matches(at - 1, "function") && (is_in_brackets || !is_assigned(text, at))) return;

    if (local != locals_.rend()) {
        if (!text.matches(at + 1, ".") && !text.matches(at + 1, "[")) reassigned_.insert(*local);
        return;
    }
    if (text.matches(at, "_G .")) at += 2;
    std::string path(text.word(at));
    for (; is_dotted_name(text, at + 1); at += 2) path.append(".").append(text.word(at + 2));
    assigned_globals_.insert(std::move(path));
}

void ScriptScopes::declare_names(const ScriptText& text, std::size_t at) {
    for (; !text.word(at).empty(); at += 2) {
        meanings_[at] = at;
        locals_.push_back(at);
        if (text.word(at) == "_ENV") assigned_globals_.insert("_G");
        if (text.matches(at + 1, "<")) at += 3;  // <const> or <close>
        if (!text.matches(at + 1, ",")) break;
    }
}

}  // namespace lintel::check
