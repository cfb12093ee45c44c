#include <fmt/format.h>

#include "apps/generators/command_help.hpp"

namespace lintel::manual {
namespace {

constexpr std::string_view opening =
    R"(.TH LINTEL 1 "" "lintel )" LINTEL_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
lintel \- make, play, test and pack top-down 2D action-adventures
.SH SYNOPSIS
.B lintel
.I COMMAND
.RI [ OPTION ...]
.br
.B lintel
.BR \-\-help " | " \-\-version
.SH DESCRIPTION
Lintel plays maps from Tiled and LDtk, sprites from Aseprite and scripts in Lua, as they are saved.
A game is a folder with a
.I lintel.toml
in it.
Results go to standard output; warnings, errors and what scripts print go to standard error.
.SH COMMANDS
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
0 when done, 1 for bad content or a failed check, and 2 for bad usage.
.SH ENVIRONMENT
.TP
.B XDG_DATA_HOME
Saves and the player's options are kept in
.I lintel
under this folder, or else under
.IR ~/.local/share .
.TP
.B LINTEL_PLAYERS
A folder that holds the players, as
.I linux
and
.IR web ,
for
.B lintel pack
to use in place of its own.
.SH SEE ALSO
The manual, in
.I share/doc/lintel
under the prefix that Lintel is installed in.
)";

std::string roff(std::string_view text) {
    return escaped(text,
                   {{'\\', "\\e"}, {'-', "\\-"}, {'\n', " "}, {'"', "\\(dq"}, {'`', "\\(ga"}});
}

std::string usage_of(const Option& option) {
    const std::string names = roff(fmt::format("{}", fmt::join(option.names, ", ")));
    const char* gap = names.empty() || option.shape.empty() ? "" : " ";
    return fmt::format("\\fB{}\\fP{}\\fI{}\\fP", names, gap, roff(option.shape));
}

}  // namespace

std::string man_page(const Outline& commands) {
    std::string page(opening);
    const auto add_entry = [&](const Option& option) {
        page += fmt::format(".TP\n{}\n{}{}\n", usage_of(option), roff(option.help),
                            option.is_required && !option.names.empty() ? " (required)" : "");
    };
    for (const Command& command : commands) {
        const Option& argument = command.argument;
        page += fmt::format(".SS lintel {} {}\n{}.\n", command.name,
                            argument.is_required ? argument.shape : "[" + argument.shape + "]",
                            roff(command.summary));
        add_entry(argument);
        for (const Option& option : command.options) {
            if (option.names.back() != "--help") add_entry(option);
        }
        if (!command.notes.empty()) page += fmt::format(".PP\n{}\n", roff(command.notes));
    }
    return page.append(closing);
}

}  // namespace lintel::manual
