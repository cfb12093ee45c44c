#include "apps/common/capture/output_file_destination.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

fs::path resolve_step_by_step(const fs::path& whole, int& links_left) {
    fs::path reached;
    for (const fs::path& step : whole) {
        if (step.empty() || step == ".") continue;
        reached = step == ".." ? reached.parent_path() : reached / step;
        // A link to nothing counts too, since writing through it makes its target.
        std::error_code is_no_link;
        const fs::path target = fs::read_symlink(reached, is_no_link);
        if (!is_no_link && links_left-- > 0)
            reached = resolve_step_by_step(reached.parent_path() / target, links_left);
    }
    return reached;
}

}  // namespace

fs::path destination_of(const fs::path& path) {
    std::error_code ignored;
    if (fs::exists(path, ignored)) return path;
    int links_left = 40;  // As many as Linux follows.
    return resolve_step_by_step(fs::absolute(path, ignored), links_left);
}

}  // namespace lintel
