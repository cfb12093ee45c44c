#pragma once

#include <string>
#include <vector>

#include "lintel/result.hpp"

namespace lintel {

/// Prints a line to standard output at once, so that a program reading a pipe keeps up.
Result<void> print_result(const std::string& line);

void print_warnings(const std::vector<Diagnostic>& warnings);
void print_error(const Diagnostic& error);

}  // namespace lintel
