#include "apps/cli/commands.hpp"

int main(int argc, char** argv) {
    return lintel::run_command_line(argc, argv);
}
