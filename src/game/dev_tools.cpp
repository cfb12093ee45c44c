#include "game/dev_tools.hpp"

#include <fmt/format.h>
#include <numeric>
#include "game/replay.hpp"
#include "render/scene/hud.hpp"

namespace lintel {
namespace {

constexpr Pixel error_colour = rgba(255, 140, 140);
constexpr Pixel highlight_colour = rgba(254, 231, 97, 255);

/// With the file's name alone, since the view is small.
std::string brief(const Diagnostic& error) {
    if (error.file.empty()) return error.message;
    const std::string name = std::filesystem::path(error.file).filename().string();
    return error.line > 0 ? fmt::format("{}:{}\n{}", name, error.line, error.message)
                          : fmt::format("{}\n{}", name, error.message);
}

}  // namespace

void RewindHistory::note(const Session& session) {
    if (session.fault()) return;
    const InputLog::Position now = session.recorder().end();
    if (!entries_.empty()) {
        const Entry& last = entries_.back();
        const auto gap = std::clamp<std::uint64_t>(
            std::uint64_t{last.keyframe.bytes} * span / (max_bytes / 2), ticks_per_second, span);
        if (now.ticks < last.position.ticks + gap) return;
    }
    entries_.push_back({now, session.game().keyframe()});
    while (entries_.size() > 2 && entries_[1].position.ticks + span <= now.ticks)
        entries_.pop_front();
    // The state has grown. Any tick can still be reached from a keyframe before it.
    while (entries_.size() > 2 && bytes() > max_bytes) entries_.erase(entries_.end() - 2);
}

std::size_t RewindHistory::bytes() const {
    return std::accumulate(
        entries_.begin(), entries_.end(), std::size_t{0},
        [](std::size_t sum, const Entry& entry) { return sum + entry.keyframe.bytes; });
}

void RewindHistory::rewind(Session& session, std::uint32_t tick) {
    if (entries_.empty() || tick >= session.recorder().end().ticks) return;
    tick = std::max(tick, entries_.front().position.ticks);
    while (entries_.back().position.ticks > tick) entries_.pop_back();
    session.rewind(entries_.back().keyframe, entries_.back().position, tick);
}

DevTools::DevTools(Session& session, Reload reload)
    : session_(session), reload_(std::move(reload)) {
    note_tick();
}

void DevTools::notify(std::string message) {
    banner_frames_ = 2 * ticks_per_second + static_cast<int>(message.size()) * 2;
    banner_ = std::move(message);
}

void DevTools::report(const Diagnostic& error) {
    errors_.push_back(error);
    notify(brief(error));
}

void DevTools::reset_history() {
    history_ = {};
    rewound_input_.reset();
    inspected_.reset();
    has_reported_fault_ = false;
    note_tick();
}

void DevTools::reload_if_due() {
    const auto reloaded = reload_ ? reload_(session_) : std::nullopt;
    if (!reloaded) return;
    reload_error_ = *reloaded ? std::nullopt : std::optional(reloaded->error());
    if (reload_error_) return errors_.push_back(*reload_error_);
    messages_.emplace_back("reloaded");
    reset_history();
}

bool DevTools::is_still_loading(std::chrono::milliseconds slice) {
    session_.continue_loading(slice);
    if (!session_.loader() && std::exchange(is_quick_loading_, false)) reset_history();
    return session_.loader() != nullptr;
}

bool DevTools::prepare_tick(bool rewinds) {
    constexpr std::chrono::milliseconds loading_per_frame{20};
    if (banner_frames_ > 0) --banner_frames_;
    if (session_.loader() && is_still_loading(loading_per_frame)) return false;
    reload_if_due();
    if (rewinds && ticks() > 0) {
        if (is_paused_ && !rewound_input_)
            rewound_input_ = session_.recorder().recording()->input_log;
        history_.rewind(session_, ticks() - 1);
    }
    has_reported_fault_ = has_reported_fault_ && session_.fault().has_value();
    if (rewinds || is_paused_ || session_.fault()) return false;
    rewound_input_.reset();
    return !session_.start_due_load() || !is_still_loading(Session::unseen_loading);
}

void DevTools::note_tick() {
    if (reload_ || session_.content().offers_rewind) history_.note(session_);
    if (!session_.fault() || std::exchange(has_reported_fault_, true)) return;
    errors_.push_back(*session_.fault());
    if (session_.services().saves().slots()) keep_recording("crash");
}

void DevTools::step_back() {
    is_paused_ = true;
    if (!rewound_input_) rewound_input_ = session_.recorder().recording()->input_log;
    if (ticks() > 0) history_.rewind(session_, ticks() - 1);
}

void DevTools::step_forward(const PlayerInput& input, const Partners& partners) {
    is_paused_ = true;
    const bool repeats = rewound_input_ && ticks() < rewound_input_->end().ticks;
    if (repeats)
        session_.recorder().playback() = {&*rewound_input_, session_.recorder().end(), true};
    session_.step_together(input, partners);
    if (repeats) session_.recorder().playback().reset();
    if (!repeats) rewound_input_.reset();
    note_tick();
}

void DevTools::quick_save() {
    const Result<void> saved = session_.save(quick_slot);
    saved ? notify(std::string(session_.world().language().translated("Saved")))
          : report(saved.error());
}

void DevTools::load(std::string_view slot) {
    if (const Result<void> begun = session_.start_loading_slot(slot); !begun)
        return report(begun.error());
    is_quick_loading_ = true;
    is_still_loading(Session::unseen_loading);
}

void DevTools::keep_recording(const std::string& name) {
    const std::filesystem::path folder = session_.services().saves().folder();
    std::filesystem::path file = folder / (name + ".replay");
    std::error_code ignored;
    for (int number = 1; name.empty() && (number == 1 || std::filesystem::exists(file, ignored));
         ++number)
        file = folder / fmt::format("recording-{}.replay", number);
    if (const Result<void> written = write_recording(file, session_); !written)
        return report(written.error());
    messages_.push_back(fmt::format("the recording is in {}", file.generic_string()));
    if (name.empty()) notify(fmt::format("Kept {}", file.filename().string()));
}

void DevTools::inspect_at(Point pixel) {
    const Rect view = session_.camera().view;
    Renderer& renderer = session_.renderer();
    renderer.make_list(session_.world(), session_.camera());
    inspected_ = thing_at(session_.world(), renderer.uprights(), pixel + view.corner());
    if (inspected_)
        messages_.push_back(fmt::format(
            "{}",
            fmt::join(inspect(session_.world(), renderer.uprights(), *inspected_)->lines, "; ")));
}

const Image& DevTools::annotate(bool overlay) {
    panels_.marks.clear();
    const World& world = session_.world();
    Renderer& renderer = session_.renderer();
    const auto show = [&](const std::string& text, Edge edge, Pixel colour) {
        add_notice(world, text, edge, colour, panels_.marks);
    };
    if (session_.loader()) {
        add_loading_screen(world, session_.loader()->progress(), panels_.marks);
        return renderer.annotate(panels_, world.content().atlas);
    }
    const Rect view = session_.camera().view;
    const auto inspection =
        overlay && inspected_ ? inspect(world, renderer.uprights(), *inspected_) : std::nullopt;
    if (inspection) {
        const Rect picture = inspection->picture.moved(-view.corner());
        for (const Facing side : all_facings)
            panels_.marks.push_back({ground_ahead(picture, side, 1), highlight_colour});
        show(fmt::format("{}", fmt::join(inspection->lines, "\n")),
             picture.centre().y > view.height() / 2 ? Edge::top : Edge::bottom, white);
    }
    if (reload_error_) {
        show(brief(*reload_error_), Edge::top, error_colour);
    } else if (session_.fault()) {
        show(brief(*session_.fault()) +
                 (reload_ ? "\nSave a fix to go on, or hold Backspace to rewind."
                          : "\nThe game has stopped. Its saves are safe; start it again."),
             Edge::top, error_colour);
    } else if (is_paused_ && !inspection) {
        show(fmt::format("Stopped at tick {}", world.tick), Edge::top, white);
    }
    if (banner_frames_ > 0) show(banner_, Edge::bottom, white);
    return renderer.annotate(panels_, world.content().atlas);
}

}  // namespace lintel
