#include "apps/common/play/run_reporter.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include "apps/common/capture/png_writer.hpp"
#include "apps/common/play/terminal.hpp"
#include "core/direction.hpp"
#include "core/text.hpp"
#include "game/session.hpp"

namespace lintel {
namespace {

std::string json_string(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string actor_fields(const ActorInfo& actor) {
    return fmt::format(R"("x":{},"y":{},"z":{},"facing":"{}","altitude":{},"health":{})", actor.x,
                       actor.y, actor.z, name_of(actor.facing), actor.altitude, actor.health);
}

std::string drawn_fields(const DrawnObject& object) {
    return fmt::format(R"("z":{},"foot":{})", object.z, object.foot);
}

std::string progress_fields(const World& world) {
    std::vector<std::string> items;
    for (std::size_t index = 1; index < world.content().items.size(); ++index) {
        if (const int count = world.progress.count(static_cast<ItemId>(index)); count > 0)
            items.push_back(
                fmt::format("{}:{}", json_string(world.content().items[index].name), count));
    }
    std::vector<std::string> flags;
    for (const auto& [name, value] : world.progress.notes()) {
        const auto as_json = []<typename T>(const T& held) {
            if constexpr (std::is_same_v<T, std::monostate>)
                return nlohmann::json();
            else
                return nlohmann::json(held);
        };
        flags.push_back(json_string(name) + ":" +
                        std::visit(as_json, value)
                            .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    }
    const Dialogue& dialogue = world.dialogue;
    std::u32string text;
    for (const std::u32string& line : dialogue.lines_of_page())
        text += (text.empty() ? U"" : U" ") + line;
    return fmt::format(R"(,"items":{{{}}},"flags":{{{}}},"text":{},"cutscene":{},"menu":{})",
                       fmt::join(items, ","), fmt::join(flags, ","),
                       dialogue.is_open() ? json_string(utf8_of(text)) : "null",
                       world.scene.cutscenes > 0, world.scene.menus > 0);
}

template <typename Item>
std::string named_list(const std::vector<Item>& items, std::string (*fields)(const Item&)) {
    std::string list;
    for (const Item& item : items) {
        list += fmt::format(R"({}{{"name":{},{}}})", list.empty() ? "" : ",",
                            json_string(item.name), fields(item));
    }
    return fmt::format("[{}]", list);
}

}  // namespace

Result<void> Pictures::add_frame(const Frame& frame) {
    if (!gif_) gif_.emplace(request_->gif, frame.size);
    return gif_->add_frame(frame.pixels);
}

Result<void> Pictures::finish(const Frame& last) {
    const Result<void> gif = gif_ ? gif_->finish() : Result<void>{};
    const Result<void> png = wants_last_frame()
                                 ? write_png(request_->screenshot, last.size, last.pixels)
                                 : Result<void>{};
    return gif ? png : gif;
}

Result<void> RunReporter::print_state() {
    return print_result(state_line(game_, request_.actors, request_.draw_list, request_.progress));
}

Result<void> RunReporter::observe() {
    print_warnings(game_.take_warnings());
    Result<void> status = request_.trace ? print_state() : Result<void>{};
    return status && pictures_.wants_every_frame() ? pictures_.add_frame(game_.draw(request_.draw))
                                                   : status;
}

Result<void> RunReporter::finish() {
    Result<void> status =
        pictures_.finish(pictures_.wants_last_frame() ? game_.draw(request_.draw) : Frame{});
    if (status && !request_.trace) status = print_state();
    print_warnings(game_.take_warnings());
    return status;
}

std::string state_line(Game& game, bool with_actors, bool with_draw_list, bool with_progress) {
    std::string line = fmt::format(
        R"({{"tick":{},"map":{},"hero":{{{}}},"camera":{{"x":{},"y":{}}},"hash":"{:016x}")",
        game.tick(), json_string(game.map()), actor_fields(game.hero()), game.camera().x,
        game.camera().y, game.hash());
    if (with_actors) line += R"(,"actors":)" + named_list(game.actors(), actor_fields);
    if (with_draw_list) line += R"(,"draw":)" + named_list(game.draw_order(), drawn_fields);
    Session& session = Session::of(game);
    if (with_progress) line += progress_fields(session.world());
    if (with_progress && !session.presenter().notice().empty())
        line += R"(,"notice":)" + json_string(session.presenter().notice());
    return line + "}";
}

}  // namespace lintel
