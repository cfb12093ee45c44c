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

using Json = nlohmann::ordered_json;

std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// `--trace` prints these for each actor in each tick, and a `Json` of them takes twice as long.
std::string actor_fields(const ActorInfo& actor) {
    return fmt::format(R"("x":{},"y":{},"z":{},"facing":"{}","altitude":{},"health":{})", actor.x,
                       actor.y, actor.z, name_of(actor.facing), actor.altitude, actor.health);
}

std::string drawn_fields(const DrawnObject& object) {
    return fmt::format(R"("z":{},"foot":{})", object.z, object.foot);
}

Json progress_of(const Session& session) {
    const World& world = session.world();
    Json::object_t items;
    for (std::size_t index = 1; index < world.content().items.size(); ++index) {
        if (const int count = world.progress.count(static_cast<ItemId>(index)); count > 0)
            items.emplace_back(world.content().items[index].name, count);
    }
    Json::object_t flags;
    for (const auto& [name, value] : world.progress.notes()) {
        Json& flag = flags.emplace_back(name, nullptr).second;
        const auto assign = [&]<typename T>(const T& held) {
            if constexpr (!std::is_same_v<T, std::monostate>) flag = held;
        };
        std::visit(assign, value);
    }
    const Dialogue& dialogue = world.dialogue;
    std::u32string text;
    for (const std::u32string& line : dialogue.lines_of_page())
        text += (text.empty() ? U"" : U" ") + line;
    Json progress{{"items", std::move(items)},
                  {"flags", std::move(flags)},
                  {"text", dialogue.is_open() ? Json(utf8_of(text)) : Json()},
                  {"cutscene", world.scene.cutscenes > 0},
                  {"menu", world.scene.menus > 0}};
    const std::string& notice = session.presenter().notice();
    if (!notice.empty()) progress["notice"] = notice;
    return progress;
}

template <typename Item>
std::string named_list(const std::vector<Item>& items, std::string (*fields)(const Item&)) {
    std::string list;
    for (const Item& item : items) {
        list += fmt::format(R"({}{{"name":{},{}}})", list.empty() ? "" : ",", text_of(item.name),
                            fields(item));
    }
    return fmt::format("[{}]", list);
}

}  // namespace

Result<void> RunReporter::capture_frame() {
    if (request_.gif.empty()) return {};
    const Frame frame = game_.draw(request_.draw);
    if (!gif_) gif_.emplace(request_.gif, frame.size);
    return gif_->add_frame(frame.pixels);
}

Result<void> RunReporter::finish_capture() {
    Result<void> gif = gif_ ? gif_->finish() : Result<void>{};
    if (request_.screenshot.empty()) return gif;
    const Frame frame = game_.draw(request_.draw);
    const Result<void> png = write_png(request_.screenshot, frame.size, frame.pixels);
    return gif ? png : gif;
}

Result<void> RunReporter::print_state() {
    return print_result(state_line(game_, request_.actors, request_.draw_list, request_.progress));
}

Result<void> RunReporter::observe() {
    print_warnings(game_.take_warnings());
    const Result<void> printed = request_.trace ? print_state() : Result<void>{};
    return printed ? capture_frame() : printed;
}

Result<void> RunReporter::finish() {
    Result<void> status = finish_capture();
    if (status && !request_.trace) status = print_state();
    print_warnings(game_.take_warnings());
    return status;
}

std::string state_line(Game& game, bool with_actors, bool with_draw_list, bool with_progress) {
    std::string line = fmt::format(
        R"({{"tick":{},"map":{},"hero":{{{}}},"camera":{{"x":{},"y":{}}},"hash":"{:016x}")",
        game.tick(), text_of(game.map()), actor_fields(game.hero()), game.camera().x,
        game.camera().y, game.hash());
    if (with_actors) line += R"(,"actors":)" + named_list(game.actors(), actor_fields);
    if (with_draw_list) line += R"(,"draw":)" + named_list(game.draw_order(), drawn_fields);
    if (!with_progress) return line + "}";
    return line + "," + text_of(progress_of(Session::of(game))).substr(1);
}

}  // namespace lintel
