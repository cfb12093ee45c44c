#include "save/slots_adoption.hpp"

#include "content/content_identity.hpp"
#include "core/text.hpp"
#include "save/options.hpp"
#include "save/save.hpp"

namespace lintel {

std::vector<std::string> former_save_names(const Content& content) {
    std::vector<std::string> names{content.title};
    if (const std::string stem = plain_key(content.title); stem != lower(trim(content.title))) {
        for (const std::string_view ending : map_endings)
            names.push_back(stem + std::string(ending));
    }
    std::erase_if(names, [&](const std::string& name) {
        return file_name_for(name) == file_name_for(content.save_name);
    });
    return names;
}

Result<void> adopt_saves(const Slots& from, const Slots& to, const Content& content) {
    const std::vector<std::string> own = to.names();
    for (const std::string& slot : from.names()) {
        if (slot != slot_of(slot) || std::find(own.begin(), own.end(), slot) != own.end()) continue;
        // The earlier one first, so that it becomes the save before.
        for (const std::string& name : {slot + std::string(earlier_ending), slot}) {
            const auto found = from.read(name);
            if (!found || !*found) continue;
            const Result<SaveHeading> heading = decode_heading((*found)->bytes);
            if (!heading || !heading->game_id.empty()) continue;
            Result<void> written =
                with_game_id((*found)->bytes, content.game_id)
                    .and_then([&](const std::string& bytes) { return to.write(slot, bytes); });
            if (!written) return written;
        }
    }
    Warnings unheard;
    std::string ours;
    const Preferences options = read_preferences(from.options_file(), unheard, from.disk());
    if (options == Preferences{} || !to.disk().read(to.options_file(), ours)) return {};
    return write_preferences(to.options_file(), {}, options, to.disk());
}

}  // namespace lintel
