#include "net/identity.hpp"

#include <random>
#include "content/pack/pack.hpp"
#include "net/limits.hpp"

namespace lintel::net {
namespace {

constexpr std::string_view engine_version = LINTEL_VERSION " (protocol 1)";

std::uint64_t digest_of(Content content) {
    // Packing converts sounds, and play never depends on how they sound.
    for (Sound& sound : content.sounds) sound = {.name = sound.name};
    for (auto& [name, script] : content.modules) std::erase(script.text, '\r');
    for (Map& map : content.maps) {
        if (map.script) std::erase(map.script->text, '\r');
    }
    content.autosaves = true;
    return checksum_of(plain_bytes_of(std::move(content)));
}

std::string shortened(std::string_view text) {
    std::u32string letters = code_points_of(text);
    letters.resize(std::min(letters.size(), limits::word_bytes / 4));
    return utf8_of(letters);
}

}  // namespace

Identity identity_of(const Content& content) {
    return {std::string(engine_version), shortened(content.save_name), shortened(content.version),
            digest_of(content)};
}

std::string difference_between(const Identity& host, const Identity& guest) {
    if (host.game != guest.game)
        return fmt::format("the host is playing {}, and this game is {}; start the same game",
                           in_quotes(host.game), in_quotes(guest.game));
    if (host.version != guest.version)
        return fmt::format(
            "the host has version {} of the game, and this is version {}; use the same one",
            in_quotes(host.version), in_quotes(guest.version));
    if (host.engine != guest.engine)
        return fmt::format("the host has Lintel {}, and this is Lintel {}; use the same version",
                           in_quotes(host.engine), in_quotes(guest.engine));
    if (host.digest != guest.digest)
        return "the host's copy of the game has different maps, scripts, pictures or settings; use "
               "the same files and options";
    return "";
}

std::string random_code() {
    constexpr std::string_view letters = "abcdefghjkmnpqrstuvwxyz23456789";
    constexpr int length = 6;
    std::random_device source;
    std::uniform_int_distribution<std::size_t> pick(0, letters.size() - 1);
    std::string code;
    for (int at = 0; at < length; ++at) code += letters[pick(source)];
    return code;
}

}  // namespace lintel::net
