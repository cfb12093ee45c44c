#include "game/dev_tools.hpp"

#include <fmt/format.h>
#include "game/loading.hpp"
#include "game/replay.hpp"
#include "game/saving.hpp"
#include "render/scene/hud.hpp"

namespace lintel {
namespace {

constexpr std::string_view quick_slot = "quick";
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

DevTools::DevTools(Session& session, Reload reload)
    : session_(session), reload_(std::move(reload)) {
    note_tick();
}

void DevTools::notify(std::string news) {
    banner_frames_ = 2 * ticks_per_second + static_cast<int>(news.size()) * 2;
    banner_ = std::move(news);
}

void DevTools::report(const Diagnostic& error) {
    errors_.push_back(error);
    notify(brief(error));
}

void DevTools::start_afresh() {
    history_ = {};
    future_.reset();
    inspected_.reset();
    has_reported_fault_ = false;
    note_tick();
}

void DevTools::reload_if_due() {
    const auto reloaded = reload_ ? reload_(session_) : std::nullopt;
    if (!reloaded) return;
    reload_error_ = *reloaded ? std::nullopt : std::optional(reloaded->error());
    if (reload_error_) return errors_.push_back(*reload_error_);
    news_.emplace_back("reloaded");
    start_afresh();
}

bool DevTools::is_still_loading(std::chrono::milliseconds slice) {
    continue_loading(session_, slice);
    if (!session_.loading && std::exchange(is_quick_loading_, false)) start_afresh();
    return session_.loading != nullptr;
}

bool DevTools::prepare_tick(bool rewinds) {
    constexpr std::chrono::milliseconds loading_to_a_frame{20};
    if (banner_frames_ > 0) --banner_frames_;
    if (session_.loading && is_still_loading(loading_to_a_frame)) return false;
    reload_if_due();
    if (rewinds && ticks() > 0) {
        if (is_paused_ && !future_) future_ = session_.recording->input_log;
        history_.rewind(session_, ticks() - 1);
    }
    has_reported_fault_ = has_reported_fault_ && session_.fault.has_value();
    const bool plays = !rewinds && !is_paused_ && !session_.fault;
    if (!plays) return false;
    future_.reset();
    return !start_due_load(session_) || !is_still_loading(unseen_loading);
}

void DevTools::note_tick() {
    if (reload_ || session_.content->offers_rewind) history_.note(session_);
    if (!session_.fault || std::exchange(has_reported_fault_, true)) return;
    errors_.push_back(*session_.fault);
    if (session_.services.slots) keep_recording("crash");
}

void DevTools::toggle_pause() {
    is_paused_ = !is_paused_;
}

void DevTools::step_back() {
    is_paused_ = true;
    if (!future_) future_ = session_.recording->input_log;
    if (ticks() > 0) history_.rewind(session_, ticks() - 1);
}

void DevTools::step_forward(Keys keys) {
    is_paused_ = true;
    const bool repeats = future_ && ticks() < future_->end().ticks;
    if (repeats) session_.playback = {&*future_, session_.recording->input_log.end(), true};
    session_.step(keys);
    if (repeats) session_.playback.reset();
    if (!repeats) future_.reset();
    note_tick();
}

void DevTools::quick_save() {
    const Result<void> saved = save_to_slot(session_, quick_slot, "");
    saved ? notify(std::string(session_.world.language().translated("Saved")))
          : report(saved.error());
}

void DevTools::quick_load() {
    load(quick_slot);
}

void DevTools::load(std::string_view slot) {
    const auto save = session_.services.take_from_slot(*session_.content, slot, session_.warnings);
    if (!save) return report(save.error());
    session_.playback.reset();
    // Only a recording that was asked for needs what came before.
    if (session_.recording->is_sparse) session_.begin_recording(true, *save);
    start_unasked_load(session_, *save);
    is_quick_loading_ = true;
    is_still_loading(unseen_loading);
}

void DevTools::keep_recording(const std::string& name) {
    const std::filesystem::path folder =
        session_.services.slots ? session_.services.slots->folder() : "";
    std::filesystem::path file = folder / (name + ".replay");
    std::error_code ignored;
    for (int number = 1; name.empty() && (number == 1 || std::filesystem::exists(file, ignored));
         ++number)
        file = folder / fmt::format("recording-{}.replay", number);
    if (const Result<void> written = write_recording(file, session_); !written)
        return report(written.error());
    news_.push_back(fmt::format("the recording is in {}", file.string()));
    if (name.empty()) notify(fmt::format("Kept {}", file.filename().string()));
}

void DevTools::inspect_at(Point pixel) {
    const Rect view = session_.shot().view;
    Renderer& renderer = session_.renderer;
    renderer.make_list(session_.world, session_.shot());
    inspected_ = thing_at(session_.world, renderer.uprights(), pixel + view.corner());
    if (inspected_)
        news_.push_back(fmt::format(
            "{}",
            fmt::join(inspect(session_.world, renderer.uprights(), *inspected_)->lines, "; ")));
}

const Image& DevTools::annotate(bool overlay) {
    notes_.marks.clear();
    const auto add_panel_of = [&](const std::string& text, bool is_high, Pixel colour) {
        add_notice(session_.world, text, is_high ? Edge::top : Edge::bottom, colour, notes_.marks);
    };
    if (session_.loading) {
        add_loading_screen(session_.world, progress_of_load(session_), notes_.marks);
        return session_.renderer.annotate(notes_, session_.content->atlas);
    }
    const Rect view = session_.shot().view;
    const auto inspection = overlay && inspected_
                                ? inspect(session_.world, session_.renderer.uprights(), *inspected_)
                                : std::nullopt;
    if (inspection) {
        const Rect picture = inspection->picture.moved(-view.corner());
        for (const Facing side : all_facings)
            notes_.marks.push_back({ground_ahead(picture, side, 1), highlight_colour});
        add_panel_of(fmt::format("{}", fmt::join(inspection->lines, "\n")),
                     picture.centre().y > view.height() / 2, white);
    }
    if (reload_error_) {
        add_panel_of(brief(*reload_error_), true, error_colour);
    } else if (session_.fault) {
        add_panel_of(brief(*session_.fault) +
                         (reload_ ? "\nSave a fix to go on, or hold Backspace to rewind."
                                  : "\nThe game has stopped. Its saves are safe; start it again."),
                     true, error_colour);
    } else if (is_paused_ && !inspection) {
        add_panel_of(fmt::format("Stopped at tick {}", session_.world.tick), true, white);
    }
    if (banner_frames_ > 0) add_panel_of(banner_, false, white);
    return session_.renderer.annotate(notes_, session_.content->atlas);
}

}  // namespace lintel
