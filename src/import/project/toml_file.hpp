#pragma once

#include <toml++/toml.h>
#include "import/io/source_location.hpp"

namespace lintel {

toml::table read_toml(const std::filesystem::path& path);

/// Rejects a file whose `format` is later than `newest`.
void check_format(const toml::table& table, const SourceLocation& file, int newest);

/// A value as `--set` would spell it.
std::string as_text(const toml::node& node);

inline SourceLocation place_of(const toml::node& node, const SourceLocation& file) {
    return file.on_line(static_cast<int>(node.source().begin.line));
}

}  // namespace lintel
