#pragma once

#include <string>

#include "check/check.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace lintel {

struct CheckRequest {
    std::string path;
    std::string picture;
    bool as_json = false;
    check::Options options;
};

CLI::App* add_check(CLI::App& app, CheckRequest& request);

/// Returns the exit status.
int check_command(const CheckRequest& request);

}  // namespace lintel
