#include "game/replay.hpp"

#include <fmt/format.h>

namespace lintel {

Result<Recording> read_recording(const std::filesystem::path& file) {
    std::string bytes;
    if (const std::error_code error = Disk::real().read(file, bytes))
        return fail(file.generic_string(), "the recording cannot be read ({}); check the path",
                    error.message());
    return decode_recording(bytes).map_error([&](Diagnostic error) {
        return Diagnostic{file.generic_string(), 0, std::move(error.message)};
    });
}

Result<void> write_recording(const std::filesystem::path& file, const Session& session) {
    LINTEL_ASSERT(session.recorder().recording());
    const Recording& recording = *session.recorder().recording();
    const bool is_between_ticks =
        !session.loader() && recording.checks.size() > recording.input_log.end().ticks;
    const std::string bytes = encoded(recording, is_between_ticks ? &session.world() : nullptr);
    const std::optional<Slots>& slots = session.services().saves().slots();
    Disk& disk = slots ? slots->disk() : Disk::real();
    const std::error_code error =
        can_replace(file) ? replace_file(disk, file, bytes) : disk.write(file, bytes);
    if (error)
        return fail(file.generic_string(), "the recording cannot be written ({}); {}",
                    error.message(), advice_on(error));
    return {};
}

Result<void> verify(Session& session, const Recording& recording, const std::string& file) {
    std::optional<Playback>& playback = session.recorder().playback();
    if (!playback || session.fault()) return {};
    const std::uint32_t played = playback->position.ticks;
    if (played == 0 && !recording.has_checks())
        session.warnings().add(
            {file, 0,
             "the recording is from an earlier Lintel, so all its keys are played "
             "but nothing is checked; `lintel test --update` renews its checks"});
    if (recording.agrees(played, session.world())) return {};
    if (played < recording.ticks_before_reload) {
        session.warnings().add(
            {file, 0,
             "play differs from the part that was recorded before the game's files "
             "changed; `lintel test --update` accepts that"});
        return {};
    }
    const World& world = session.world();
    const std::string where =
        fmt::format("tick {}, where the hero is now at ({}, {}) of {}", world.tick,
                    world.hero().foot().x, world.hero().foot().y, world.map().name);
    playback->is_silent = true;
    auto parts = recording.parts_that_differ(played, world);
    for (std::uint32_t ticks = 0;
         !parts && ticks < Recording::ticks_between_parts && !playback->is_over(); ++ticks) {
        session.step({});
        if (!session.fault()) parts = recording.parts_that_differ(playback->position.ticks, world);
    }
    const std::string what = parts && !parts->empty()
                                 ? fmt::format(", and by tick {} it differs in {}", world.tick,
                                               fmt::join(*parts, " and in "))
                                 : "";
    return fail(file,
                "play first differs from the recording at {}{}; undo the change, or accept it with "
                "`lintel test --update`",
                where, what);
}

}  // namespace lintel
