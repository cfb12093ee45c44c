#pragma once

#include <map>
#include "content/rules.hpp"
#include "import/project/settings.hpp"

namespace lintel {

using RuleSetter = void (*)(Rules&, const SettingValue&);

/// Every key under `rules` but `preset`.
const std::map<std::string_view, RuleSetter>& rule_setters();

}  // namespace lintel
