#pragma once

#include <map>

#include "lintel/behavior.hpp"
#include "script/vm.hpp"

namespace lintel {

/// A program's behaviours, in the form in which the scripts' scheduler calls them.
NativeBehaviors native_behaviors_of(const std::map<std::string, CustomBehavior>& behaviors);

/// Of the module that one stands for, which has no letter case.
std::string module_of_behavior(std::string_view name);

}  // namespace lintel
