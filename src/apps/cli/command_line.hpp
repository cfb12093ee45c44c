#pragma once

#include "apps/cli/commands.hpp"
#include "apps/common/play/options.hpp"

namespace lintel {

/// Where parsing leaves what each command was asked for.
struct Requests {
    PlayRequest play;  ///< Also for `run` and `bench`.
    RenderRequest render;
    CheckRequest check;
    TestRequest test;
    PackRequest pack;
    NewRequest make;
};

/// Gives `app` every command and option. The manual page and the shells' completions are made from
/// this too.
void describe_commands(CLI::App& app, Requests& requests);

}  // namespace lintel
