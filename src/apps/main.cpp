#include "apps/cli/commands.hpp"

int main(int argc, char** argv) {
    const lintel::StandardStreams streams;
    return lintel::run_command_line(argc, argv);
}
