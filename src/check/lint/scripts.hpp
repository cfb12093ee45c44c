// What the checks of scripts share.
#pragma once

#include "check/lint/script_scopes.hpp"
#include "check/report.hpp"

namespace lintel::check {

/// What scripts add to the Lua state that they share.
struct Definitions {
    std::set<std::string> globals;  ///< As `ScriptScopes::assigned_globals` gives them.
    std::set<std::string> names;    ///< That they give to things, in lower case.
    bool computes_names = false;    ///< They may give a thing any name.
    bool has_followers = false;     ///< They may bring a thing from one map to another.

    void add(const Definitions& more) {
        globals.insert(more.globals.begin(), more.globals.end());
        names.insert(more.names.begin(), more.names.end());
        computes_names |= more.computes_names;
        has_followers |= more.has_followers;
    }
};

struct LintedScript {
    ScriptText text;
    const Map* map = nullptr;    ///< Null for a module, which may run in any map.
    bool takes_a_thing = false;  ///< It is a behaviour, an item or a verb.
    ScriptScopes scopes{text};
    Definitions definitions;  ///< Its own, and those of every script that may run with it.

    /// If the engine's own `name`, such as `on` or `map.go`, starts at `at`: its last token.
    std::optional<std::size_t> engine_name(std::size_t at, std::string_view name) const;
};

// script_names.cpp

/// The script's own.
Definitions definitions_of(const LintedScript& script);

/// Finds string literals that name something that the game does not have.
void find_unknown_names(const Content& content, const LintedScript& script, Findings& findings);

/// Finds the files of scripts/verbs that replace no verb, and that no script requires.
void find_unknown_verbs(const Content& content, Findings& findings);

// lost_changes.cpp

/// Finds handlers of events that happen only once, whose changes to the map last only a visit.
void find_lost_changes(const Content& content, const LintedScript& script, Findings& findings);

}  // namespace lintel::check
