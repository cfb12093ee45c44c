#include "apps/generators/command_help.hpp"

#include <fmt/format.h>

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

std::string choices_of(const Option& option) {
    return escaped(option.shape, {{'|', " "}});
}

std::string_view first_line_of(std::string_view help) {
    return help.substr(0, help.find('\n'));
}

/// Arguments for `compgen`.
std::string bash_offer(const Option& option) {
    switch (option.offer()) {
        case Offer::files: return "-f";
        case Offer::folders: return "-d";
        case Offer::choices: return fmt::format("-W '{}'", choices_of(option));
        case Offer::nothing: break;
    }
    return "-W ''";
}

std::string zsh_offer(const Option& option) {
    switch (option.offer()) {
        case Offer::files: return "_files";
        case Offer::folders: return "_files -/";
        case Offer::choices: return fmt::format("({})", choices_of(option));
        case Offer::nothing: break;
    }
    return " ";
}

std::string fish_offer(const Option& option) {
    switch (option.offer()) {
        case Offer::files: return "-F";
        case Offer::folders: return "-f -a '(__fish_complete_directories)'";
        case Offer::choices: return fmt::format("-f -a '{}'", choices_of(option));
        case Offer::nothing: break;
    }
    return "-f";
}

std::string for_zsh(std::string_view text) {
    return escaped(first_line_of(text),
                   {{'\'', R"('\'')"}, {'[', "\\["}, {']', "\\]"}, {':', "\\:"}});
}

std::string for_fish(std::string_view text) {
    return escaped(first_line_of(text), {{'\'', "\\'"}, {'\\', "\\\\"}});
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

std::string bash_completion(const Outline& commands) {
    std::string names;
    std::string values;
    std::string words;
    for (const Command& command : commands) {
        names += command.name + ' ';
        std::vector<std::string> all;
        for (const Option& option : command.options) {
            all.insert(all.end(), option.names.begin(), option.names.end());
            if (option.shape.empty()) continue;
            for (const std::string& name : option.names)
                values += fmt::format("        {}:{}:*) offer=({}) ;;\n", command.name, name,
                                      bash_offer(option));
        }
        words +=
            fmt::format("        {0}:*:-*) offer=(-W '{1}') ;;\n        {0}:*) offer=({2}) ;;\n",
                        command.name, fmt::join(all, " "), bash_offer(command.argument));
    }
    return fmt::format(R"(# shellcheck shell=bash
_lintel() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} command=${{COMP_WORDS[1]}} offer=(-W '')
    [[ $COMP_CWORD -gt 1 ]] || command=
    case $command:${{COMP_WORDS[COMP_CWORD - 1]}}:$word in
        :*) offer=(-W '{}--help --version') ;;
{}{}    esac
    [[ ${{offer[0]}} == -W ]] || compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen "${{offer[@]}}" -- "$word")
}}
complete -F _lintel lintel
)",
                       names, values, words);
}

std::string zsh_completion(const Outline& commands) {
    std::string names;
    std::string cases;
    for (const Command& command : commands) {
        names += fmt::format("        '{}:{}'\n", command.name, for_zsh(command.summary));
        cases += fmt::format("    {}) _arguments \\\n", command.name);
        for (const Option& option : command.options) {
            const std::string value =
                option.shape.empty()
                    ? ""
                    : fmt::format(":{}:{}", for_zsh(option.shape), zsh_offer(option));
            for (const std::string& name : option.names)
                cases += fmt::format("        '*{}[{}]{}' \\\n", name, for_zsh(option.help), value);
        }
        cases += fmt::format("        ':{}:{}' ;;\n", command.argument.shape,
                             zsh_offer(command.argument));
    }
    return fmt::format(R"(#compdef lintel
if (( CURRENT == 2 )); then
    local -a subcommands=(
{}    )
    _describe command subcommands
    return
fi
shift words
(( CURRENT-- ))
case $words[1] in
{}esac
)",
                       names, cases);
}

std::string fish_completion(const Outline& commands) {
    std::string script = "complete -c lintel -f\n";
    for (const Command& command : commands) {
        script += fmt::format("complete -c lintel -n __fish_use_subcommand -a {} -d '{}'\n",
                              command.name, for_fish(command.summary));
        const std::string start =
            fmt::format("complete -c lintel -n '__fish_seen_subcommand_from {}'", command.name);
        script += fmt::format("{} {}\n", start, fish_offer(command.argument));
        for (const Option& option : command.options) {
            script += start;
            for (const std::string& name : option.names)
                script +=
                    name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
            if (!option.shape.empty()) script += " -r " + fish_offer(option);
            script += fmt::format(" -d '{}'\n", for_fish(option.help));
        }
    }
    return script;
}

}  // namespace lintel::manual
