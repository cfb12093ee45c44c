// Which of the hero's verbs a game's scripts may turn on or off.
#pragma once

#include "content/content.hpp"
#include "schema/verbs.hpp"

namespace lintel::check {

struct VerbChanges {
    VerbSet given;
    VerbSet taken;
};

/// Any table may be the hero, so it goes by the word `can` alone.
VerbChanges verb_changes_in(const Content& content);

}  // namespace lintel::check
