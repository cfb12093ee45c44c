// Which plural form a number takes in each language, by the rules of the Unicode CLDR.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

namespace lintel {

inline constexpr std::array<std::string_view, 6> plural_forms{"zero", "one",  "two",
                                                              "few",  "many", "other"};

/// Whether the rules of a language are known. Any other takes those of English. `code` is in lower
/// case, and may have a region, as "pt-br" does.
bool has_plural_rules(std::string_view code);

std::string_view plural_form_of(std::string_view code, double count);

/// The text of that form; or else of the last that there is, which is usually `other`.
std::string_view text_in_form(const std::map<std::string, std::string>& texts,
                              std::string_view form);

}  // namespace lintel
