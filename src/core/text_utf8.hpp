#pragma once

#include <string>
#include <string_view>

namespace lintel {

/// With accents joined to their letters. A byte that is not UTF-8 becomes U+FFFD.
std::u32string code_points_of(std::string_view text);
std::string utf8_of(std::u32string_view letters);

}  // namespace lintel
