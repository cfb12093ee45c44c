#pragma once

#include "import/io/json.hpp"
#include "import/tiled/element.hpp"

namespace lintel::tiled {

/// Builds the XML that Tiled would have saved in place of this JSON, so that one reader serves
/// both. Where the JSON does not say what it holds, it is taken for `expected_tag`.
///
/// A project, which has no XML form, takes that of the older object types file.
JsonLines build_from_json(const Json& root, std::string_view expected_tag,
                          pugi::xml_document& document);

}  // namespace lintel::tiled
