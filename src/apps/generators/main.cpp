// Writes the manual page and the shells' completions, from the command line's own description.
#include "apps/cli/command_line.hpp"

namespace lintel::manual {
namespace {

using Command = CLI::App;
using Option = CLI::Option;

/// The one positional argument of a command.
const Option& argument_of(const Command& command) {
    return *command.get_options(&Option::get_positional).at(0);
}

/// With their dashes; none for a command's argument.
std::vector<std::string> names_of(const Option& option) {
    std::vector<std::string> names;
    for (const std::string& name : option.get_snames()) names.push_back("-" + name);
    for (const std::string& name : option.get_lnames()) names.push_back("--" + name);
    return names;
}

/// The placeholder for its value, such as "WxH"; empty for a flag.
std::string value_of(const Option& option) {
    if (option.get_positional()) return option.get_name();
    return option.get_items_expected_max() > 0 ? option.get_type_name() : "";
}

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

/// What each shell is told to offer for an option's value. Bash's are arguments for `compgen`.
struct Offer {
    std::string bash, zsh, fish;
};

Offer offer_for(const Option& option) {
    const std::string shape = value_of(option);
    if (shape == "DIR") return {"-d", "_files -/", "-f -a '(__fish_complete_directories)'"};
    if (shape == "PATH" || shape == "FILE" || shape.starts_with("OUT."))
        return {"-f", "_files", "-F"};
    if (shape.find('|') == std::string::npos) return {"-W ''", " ", "-f"};
    const std::string choices = escaped(shape, {{'|', " "}});
    return {"-W '" + choices + "'", "(" + choices + ")", "-f -a '" + choices + "'"};
}

/// The first line of `text`, quoted for that shell.
std::string for_zsh(const std::string& text) {
    return escaped(text.substr(0, text.find('\n')),
                   {{'\'', R"('\'')"}, {'[', "\\["}, {']', "\\]"}, {':', "\\:"}});
}
std::string for_fish(const std::string& text) {
    return escaped(text.substr(0, text.find('\n')), {{'\'', "\\'"}, {'\\', "\\\\"}});
}

std::string man_entry(const Option& option) {
    const std::string names = roff(fmt::format("{}", fmt::join(names_of(option), ", ")));
    const std::string value = roff(value_of(option));
    return fmt::format(".TP\n\\fB{}\\fP{}\\fI{}\\fP\n{}{}\n", names,
                       names.empty() || value.empty() ? "" : " ", value,
                       roff(option.get_description()),
                       option.get_required() && !names.empty() ? " (required)" : "");
}

std::string man_page(const CLI::App& app) {
    std::string page(opening);
    for (const Command* command : app.get_subcommands({})) {
        const Option& argument = argument_of(*command);
        const std::string value = value_of(argument);
        page += fmt::format(".SS lintel {} {}\n{}.\n{}", command->get_name(),
                            argument.get_required() ? value : "[" + value + "]",
                            roff(command->get_description()), man_entry(argument));
        for (const Option* option : command->get_options(&Option::nonpositional)) {
            if (option != command->get_help_ptr()) page += man_entry(*option);
        }
        if (!command->get_footer().empty()) page += ".PP\n" + roff(command->get_footer()) + '\n';
    }
    return page.append(closing);
}

std::string bash_completion(const CLI::App& app) {
    std::string names;
    std::string values;
    std::string words;
    for (const Command* command : app.get_subcommands({})) {
        names += command->get_name() + ' ';
        std::vector<std::string> all;
        for (const Option* option : command->get_options()) {
            for (const std::string& name : names_of(*option)) {
                all.push_back(name);
                if (value_of(*option).empty()) continue;
                values += fmt::format("        {}:{}:*) offer=({}) ;;\n", command->get_name(), name,
                                      offer_for(*option).bash);
            }
        }
        words += fmt::format(
            "        {0}:*:-*) offer=(-W '{1}') ;;\n        {0}:*) offer=({2}) ;;\n",
            command->get_name(), fmt::join(all, " "), offer_for(argument_of(*command)).bash);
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

std::string zsh_completion(const CLI::App& app) {
    const auto value = [](const Option& option) {
        const std::string name = for_zsh(value_of(option));
        return name.empty() ? "" : fmt::format(":{}:{}", name, offer_for(option).zsh);
    };
    std::string names;
    std::string cases;
    for (const Command* command : app.get_subcommands({})) {
        const std::string& own = command->get_name();
        names += fmt::format("        '{}:{}'\n", own, for_zsh(command->get_description()));
        cases += fmt::format("    {}) _arguments \\\n", own);
        for (const Option* option : command->get_options()) {
            for (const std::string& name : names_of(*option))
                cases += fmt::format("        '*{}[{}]{}' \\\n", name,
                                     for_zsh(option->get_description()), value(*option));
        }
        cases += fmt::format("        '{}' ;;\n", value(argument_of(*command)));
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

std::string fish_completion(const CLI::App& app) {
    std::string script = "complete -c lintel -f\n";
    for (const Command* command : app.get_subcommands({})) {
        const std::string& own = command->get_name();
        script += fmt::format("complete -c lintel -n __fish_use_subcommand -a {} -d '{}'\n", own,
                              for_fish(command->get_description()));
        const std::string start = "complete -c lintel -n '__fish_seen_subcommand_from " + own + "'";
        script += fmt::format("{} {}\n", start, offer_for(argument_of(*command)).fish);
        for (const Option* option : command->get_options(&Option::nonpositional)) {
            script += start;
            for (const std::string& name : option->get_snames()) script += " -s " + name;
            for (const std::string& name : option->get_lnames()) script += " -l " + name;
            if (!value_of(*option).empty()) script += " -r " + offer_for(*option).fish;
            script += fmt::format(" -d '{}'\n", for_fish(option->get_description()));
        }
    }
    return script;
}

Result<void> write_all(const std::filesystem::path& folder) {
    CLI::App app;
    Requests requests;
    describe_commands(app, requests);
    return write_file(folder / "lintel.1", man_page(app))
        .and_then([&] { return write_file(folder / "lintel.bash", bash_completion(app)); })
        .and_then([&] { return write_file(folder / "_lintel", zsh_completion(app)); })
        .and_then([&] { return write_file(folder / "lintel.fish", fish_completion(app)); });
}

}  // namespace
}  // namespace lintel::manual

// NOLINTNEXTLINE(bugprone-exception-escape): it ends the build, as it should.
int main(int argc, char** argv) {
    return argc == 2 ? lintel::exit_status_of(lintel::manual::write_all(argv[1]))
                     : lintel::bad_usage;
}
