#pragma once

#include <filesystem>
#include <string>
#include "check/check.hpp"
#include "check/report.hpp"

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

/// Draws every map, tinted where the hero can go and dimmed where he cannot.
Result<void> write_coverage(Content content, const std::vector<check::Coverage>& coverage,
                            const std::filesystem::path& path);

}  // namespace lintel
