#pragma once

#include <vector>
#include "core/file_header.hpp"

// All of a player's saves as one file, to keep or to carry to another browser.
namespace lintel {

inline constexpr Format bundle_format{"bundle", 1};

struct BundledSlot {
    std::string name;
    std::string save;     ///< The whole file.
    std::string earlier;  ///< The save before it, or empty.

    bool operator==(const BundledSlot&) const = default;
};

std::string encode_bundle(std::vector<BundledSlot> slots);
/// Each slot has a valid name of its own. The saves are not looked into. The error names no file.
Result<std::vector<BundledSlot>> decode_bundle(std::string_view bytes);

}  // namespace lintel
