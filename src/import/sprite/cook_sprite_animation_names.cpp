#include "import/sprite/cook_sprite.hpp"

#include <fmt/format.h>

#include "core/direction.hpp"
#include "core/text.hpp"

namespace lintel {
std::string animation_name(std::string_view typed) {
    return lower(fmt::format("{}", fmt::join(split(trim(typed), " -_"), "_")));
}

std::string animation_name(Pose pose, std::optional<Facing> facing) {
    const std::string_view name = pose_names[static_cast<int>(pose)];
    return facing ? fmt::format("{}_{}", name, name_of(*facing)) : std::string(name);
}

std::optional<Pose> pose_named_by(std::string_view name) {
    const std::size_t joint = name.find('_');
    const auto poses = std::span(pose_names).first(pose_count);
    const auto pose = std::find(poses.begin(), poses.end(), name.substr(0, joint));
    const bool ends_well =
        joint == std::string_view::npos || std::find(facing_names.begin(), facing_names.end(),
                                                     name.substr(joint + 1)) != facing_names.end();
    if (pose == poses.end() || !ends_well) return std::nullopt;
    return static_cast<Pose>(pose - poses.begin());
}

}  // namespace lintel
