#pragma once

#include <string>

#include "check/check.hpp"

namespace lintel {

struct CheckRequest {
    std::string path;
    std::string picture;
    bool as_json = false;
    check::Options options;
};

/// Prints each, and then a summary on standard error.
Result<void> print_findings(const check::Report& report);

/// Returns the exit status.
int check_command(const CheckRequest& request);

}  // namespace lintel
