// Writes the manual page and the shells' completions, from the command line's own description.
#include <fmt/format.h>
#include <map>
#include "apps/cli/command_line.hpp"
#include "platform/files.hpp"

namespace lintel::manual {
namespace {

struct Option {
    std::vector<std::string> names;  ///< With their dashes; empty for the command's own argument.
    std::string shape;               ///< Such as "WxH"; empty for a flag.
    std::string help;
    bool is_required = false;
};

struct Command {
    std::string name;
    std::string summary;
    std::string notes;
    Option argument;
    std::vector<Option> options;
};

using Outline = std::vector<Command>;

/// `text`, with what `table` gives in place of each letter that it has.
std::string escaped(std::string_view text, const std::map<char, std::string_view>& table) {
    std::string result;
    for (const char& letter : text)
        result += table.contains(letter) ? table.at(letter) : std::string_view(&letter, 1);
    return result;
}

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

std::string_view first_line_of(std::string_view help) {
    return help.substr(0, help.find('\n'));
}

/// What each shell is told to offer for an option's value. Bash's are arguments for `compgen`.
struct Offer {
    std::string bash, zsh, fish;
};

Offer offer_for(const Option& option) {
    const std::string& shape = option.shape;
    if (shape == "DIR") return {"-d", "_files -/", "-f -a '(__fish_complete_directories)'"};
    if (shape == "PATH" || shape == "FILE" || shape.starts_with("OUT."))
        return {"-f", "_files", "-F"};
    if (shape.find('|') == std::string::npos) return {"-W ''", " ", "-f"};
    const std::string choices = escaped(shape, {{'|', " "}});
    return {"-W '" + choices + "'", "(" + choices + ")", "-f -a '" + choices + "'"};
}

std::string for_zsh(std::string_view text) {
    return escaped(first_line_of(text),
                   {{'\'', R"('\'')"}, {'[', "\\["}, {']', "\\]"}, {':', "\\:"}});
}

std::string for_fish(std::string_view text) {
    return escaped(first_line_of(text), {{'\'', "\\'"}, {'\\', "\\\\"}});
}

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
                                      offer_for(option).bash);
        }
        words +=
            fmt::format("        {0}:*:-*) offer=(-W '{1}') ;;\n        {0}:*) offer=({2}) ;;\n",
                        command.name, fmt::join(all, " "), offer_for(command.argument).bash);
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
                    : fmt::format(":{}:{}", for_zsh(option.shape), offer_for(option).zsh);
            for (const std::string& name : option.names)
                cases += fmt::format("        '*{}[{}]{}' \\\n", name, for_zsh(option.help), value);
        }
        cases += fmt::format("        ':{}:{}' ;;\n", command.argument.shape,
                             offer_for(command.argument).zsh);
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
        script += fmt::format("{} {}\n", start, offer_for(command.argument).fish);
        for (const Option& option : command.options) {
            script += start;
            for (const std::string& name : option.names)
                script +=
                    name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
            if (!option.shape.empty()) script += " -r " + offer_for(option).fish;
            script += fmt::format(" -d '{}'\n", for_fish(option.help));
        }
    }
    return script;
}

Option option_of(const CLI::Option& given) {
    Option option{.help = given.get_description(), .is_required = given.get_required()};
    for (const std::string& name : given.get_snames()) option.names.push_back("-" + name);
    for (const std::string& name : given.get_lnames()) option.names.push_back("--" + name);
    if (given.get_positional()) {
        option.shape = given.get_name();
    } else if (given.get_items_expected_max() > 0) {
        option.shape = given.get_type_name();
    }
    return option;
}

Outline outline_of(const CLI::App& app) {
    Outline commands;
    for (const CLI::App* given : app.get_subcommands({})) {
        Command& command = commands.emplace_back(
            Command{given->get_name(), given->get_description(), given->get_footer()});
        for (const CLI::Option* option : given->get_options())
            (option->get_positional() ? command.argument : command.options.emplace_back()) =
                option_of(*option);
    }
    return commands;
}

Result<void> write_all(const std::filesystem::path& folder) {
    CLI::App app;
    Requests requests;
    describe_commands(app, requests);
    const Outline commands = outline_of(app);
    return write_file(folder / "lintel.1", man_page(commands))
        .and_then([&] { return write_file(folder / "lintel.bash", bash_completion(commands)); })
        .and_then([&] { return write_file(folder / "_lintel", zsh_completion(commands)); })
        .and_then([&] { return write_file(folder / "lintel.fish", fish_completion(commands)); });
}

}  // namespace
}  // namespace lintel::manual

// NOLINTNEXTLINE(bugprone-exception-escape): it ends the build, as it should.
int main(int argc, char** argv) {
    return argc == 2 ? lintel::exit_status_of(lintel::manual::write_all(argv[1]))
                     : lintel::bad_usage;
}
