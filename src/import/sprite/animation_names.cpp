#include "import/sprite/animation_names.hpp"

#include <fmt/format.h>

#include "core/facing.hpp"
#include "core/text.hpp"

namespace lintel {
std::string animation_name(std::string_view typed) {
    return lower(fmt::format("{}", fmt::join(split(trim(typed), " -_"), "_")));
}

std::string animation_name(Pose pose, std::optional<Facing> facing) {
    const std::string_view name = pose_names[static_cast<int>(pose)];
    return facing ? fmt::format("{}_{}", name, name_of(*facing)) : std::string(name);
}

bool names_a_pose(std::string_view name) {
    const auto is_among = [](const auto& names, std::string_view word) {
        return std::find(names.begin(), names.end(), word) != names.end();
    };
    const std::size_t joint = name.find('_');
    return is_among(std::span(pose_names).first(2), name.substr(0, joint)) &&
           (joint == std::string_view::npos || is_among(facing_names, name.substr(joint + 1)));
}

}  // namespace lintel
