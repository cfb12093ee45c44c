#include "apps/cli/command_line.hpp"
#include "apps/common/capture/output_file.hpp"
#include "apps/generators/command_help.hpp"

namespace lintel::manual {
namespace {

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
