#include "game/session_packed.hpp"

#include "content/pack/pack.hpp"
#include "core/text.hpp"

namespace lintel {

Result<Session> open_packed(std::string_view bytes, const std::string& file,
                            const GameOptions& options, const Launch& launch) {
    const auto unpack = [&](const std::vector<std::string>& settings,
                            Warnings&) -> Result<Content> {
        if (!settings.empty())
            return fail(file,
                        "the recording was made with {}, which the player cannot set; play it "
                        "with `lintel play`",
                        in_quotes(settings.front()));
        return read_pack(bytes, file);
    };
    return Session::start(unpack, options, launch);
}

}  // namespace lintel
