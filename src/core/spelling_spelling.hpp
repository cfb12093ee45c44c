#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lintel {

/// " (did you mean 'x'?)" for the known word that `word` most likely misspells; empty if none is
/// near. Letter case does not count.
std::string did_you_mean(std::string_view word, const std::vector<std::string_view>& known);

}  // namespace lintel
