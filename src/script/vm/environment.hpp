#pragma once

#include "core/diagnostics.hpp"
#include "core/text.hpp"
#include "lintel/behavior.hpp"
#include "schema/requests.hpp"
#include "sim/maps/maps.hpp"

namespace lintel {

/// Scripts' only access to what is no part of play: saves, options and the terminal. Whoever
/// answers can log the answers, and give them again to repeat a run.
class HostApi {
public:
    virtual Values ask(const Request& request) = 0;
    virtual void print(std::string_view line) = 0;

protected:
    ~HostApi() = default;
};

/// Behaviours that are written in C++, by the names of the modules that they take the place of.
using NativeBehaviors = std::map<std::string, CustomBehavior, std::less<>>;

inline std::string module_of_behavior(std::string_view name) {
    return "behaviors." + lower(name);
}

/// What scripts can reach while they run.
struct VmEnvironment {
    World& world;
    HostApi& host_api;
    Warnings& warnings;
    const NativeBehaviors* behaviors = nullptr;
    Snapshot* snapshot = nullptr;  ///< Of the visit. It is taken again once the title has closed.
};

}  // namespace lintel
