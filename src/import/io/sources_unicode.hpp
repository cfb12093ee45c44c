#pragma once

#include <string>
#include <string_view>

namespace lintel {

/// Text as editors save it (UTF-8, UTF-16 or Windows-1252) in UTF-8, with no byte-order mark.
std::string to_utf8(std::string bytes);

/// Evens out letter case, and the ways of storing an accent, for comparing names.
std::string fold_case(std::string_view text);

}  // namespace lintel
