#pragma once

#include "import/project/project.hpp"
#include "schema/limits.hpp"

namespace lintel {

/// What was given for one key.
struct SettingValue {
    std::string_view key;  ///< As an error names it.
    const doc::Property& given;
};

/// Sets a dotted key such as `rules.speed`. Returns false if there is no such setting, and
/// rejects a value that it cannot take.
bool apply_setting(Project& project, std::string_view key, const doc::Property& value);

/// Applies `KEY=VALUE`. A path in it is relative to the file of `place`.
void apply_override(Project& project, std::string_view assignment, const SourceLocation& place);

/// What is wrong with a `KEY=VALUE` override, if anything.
std::optional<std::string> fault_of_override(std::string_view assignment);

/// Returns false if `key` is none of a font's.
bool apply_font_setting(FontSettings& font, std::string_view key, const SettingValue& value);

/// Rejects a code that no language has.
std::size_t index_of_language(const Content& content, const doc::Property& code);

/// Applies `KEY=VALUE` overrides to content whose files are not at hand. Fails, naming `file`, on
/// one that would have it cooked again.
Result<void> override_cooked(Content& content, const std::vector<std::string>& settings,
                             const std::filesystem::path& file);

}  // namespace lintel
