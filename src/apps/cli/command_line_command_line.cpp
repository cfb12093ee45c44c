#include "apps/cli/command_line_command_line.hpp"

#include "apps/cli/command_line.hpp"

namespace lintel {

int run_command_line(int argument_count, const char* const* arguments) {
    CLI::App app;
    Requests requests;
    describe_commands(app, requests);
    if (const auto status = parse_arguments(app, argument_count, arguments)) return *status;

    const std::string command = app.get_subcommands().front()->get_name();
    if (command == "check") return check_command(requests.check);
    return exit_status_of([&] {
        if (command == "play") return play_command(requests.play);
        if (command == "run") return run_command(requests.play);
        if (command == "bench") return bench_command(requests.play);
        if (command == "test") return test_command(requests.test);
        if (command == "pack") return pack_command(requests.pack);
        if (command == "new") return new_command(requests.new_folder);
        return render_command(requests.render);
    }());
}

}  // namespace lintel
