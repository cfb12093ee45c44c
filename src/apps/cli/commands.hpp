#pragma once

#include <optional>
#include <string>
#include <vector>

#include "apps/common/play/options_request.hpp"
#include "import/load.hpp"

namespace lintel {

struct TestRequest {
    std::string path;
    std::vector<std::string> settings;  ///< For the Lua tests. A recording has its own.
    bool updates = false;
};

struct RenderRequest {
    std::string path;
    std::string output;
    SubjectOptions options;
};

enum class Target : std::uint8_t { desktop, web };

struct PackRequest {
    std::string path;
    std::string output;
    Target target = Target::desktop;
    std::vector<std::string> settings;
};

Result<void> play_command(const PlayRequest& request);
Result<void> run_command(const PlayRequest& request);
Result<void> bench_command(const PlayRequest& request);
Result<void> render_command(const RenderRequest& request);
Result<void> test_command(const TestRequest& request);
Result<void> pack_command(const PackRequest& request);
Result<void> new_command(const std::string& folder);

}  // namespace lintel
