// Puts resources into a Windows program that has been linked, on any system.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace lintel {

enum class ResourceType : std::uint8_t { icon = 3, icon_group = 14, version = 16, manifest = 24 };

/// By type, and then by id.
using Resources = std::map<ResourceType, std::map<std::uint32_t, std::string>>;

/// That of every resource: English, which Windows falls back on.
inline constexpr std::uint16_t resource_language = 0x409;

/// `program` must be 64-bit and stripped, with a manifest as its only resource, which is kept.
std::optional<std::string> with_resources(std::string_view program, Resources resources);

/// Each value as a little-endian `Word`.
template <typename Word>
std::string words_of(auto... values) {
    std::string bytes;
    for (const std::uint64_t value : {static_cast<std::uint64_t>(values)...}) {
        for (std::size_t at = 0; at < sizeof(Word); ++at)
            bytes += static_cast<char>(value >> (8 * at));
    }
    return bytes;
}

inline std::string padded(std::string bytes, std::size_t multiple) {
    bytes.append((multiple - bytes.size() % multiple) % multiple, '\0');
    return bytes;
}

}  // namespace lintel
