#include "apps/common/play/terminal.hpp"

#include <iostream>

#include "core/diagnostics.hpp"

namespace lintel {

Result<void> print_result(const std::string& line) {
    if (std::cout << line << '\n' << std::flush) return {};
    return fail(
        "", "standard output cannot be written; check where it leads and the disk's free space");
}

void print_warnings(const std::vector<Diagnostic>& warnings) {
    for (const Diagnostic& warning : warnings) std::cerr << describe(warning, "warning") << '\n';
}

void print_error(const Diagnostic& error) {
    std::cerr << describe(error, "error") << '\n';
}

}  // namespace lintel
