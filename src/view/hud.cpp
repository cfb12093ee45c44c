#include "view/hud.hpp"

namespace lintel {
namespace {

constexpr int edge = 3;
constexpr int icon_side = 16;
constexpr int quarters_per_heart = 4;
constexpr int hearts_per_row = 10;
constexpr int most_hearts_shown = 30;
constexpr Pixel panel_colour = premultiplied(rgba(24, 20, 37, 232));
constexpr Pixel badge_colour = premultiplied(rgba(24, 20, 37, 150));
constexpr Pixel border_colour = rgba(234, 212, 170);

class Hud {
public:
    Hud(const World& world, Size view, DrawList& backing, DrawList& front)
        : world_(world),
          content_(world.content()),
          view_(Rect::at({}, view)),
          backing_(backing),
          front_(front) {}

    void add_fade() {
        const Interlude& fade = world_.interlude;
        if (fade.length == 0) return;
        const int dark =
            fade.kind == Interlude::Kind::fading_out ? fade.ticks : fade.length - fade.ticks;
        backing_.fills.push_back(
            {view_, rgba(0, 0, 0, 255 * std::min(dark, fade.length) / fade.length)});
    }

    void add_hearts() {
        const std::vector<PictureId>& hearts = content_.kit.hearts;
        if (hearts.empty()) return;
        const Size size = content_.atlas[hearts.front()].bounds.size();
        const int count =
            std::min(ceil_div(world_.progress.most_health, quarters_per_heart), most_hearts_shown);
        for (int heart = 0; heart < count; ++heart) {
            const int quarters = std::clamp(world_.hero().health - heart * quarters_per_heart, 0,
                                            quarters_per_heart);
            const Point corner{edge + heart % hearts_per_row * (size.width + 1),
                               edge + heart / hearts_per_row * (size.height + 1)};
            front_.blits.push_back(
                {hearts[quarters * (hearts.size() - 1) / quarters_per_heart], corner});
        }
    }

    /// From the right: the chosen item, then all that is counted.
    void add_holdings() {
        const Progress& progress = world_.progress;
        int right = view_.right - edge;
        const auto add_holding = [&](ItemId item, ItemId counted) {
            const std::u32string number =
                counted == ItemId::none ? U"" : digits(progress.count(counted));
            const int text_width = font().width_of(number);
            const Rect plate{right - icon_side - text_width - (number.empty() ? 0 : 2), edge, right,
                             edge + icon_side + 1};
            backing_.fills.push_back({plate, badge_colour});
            add_icon(item, Rect::at(plate.corner(), {icon_side, icon_side}));
            add_text(number, {plate.left + icon_side + 1, plate.bottom - font().height - 1});
            right = plate.left - 2;
        };
        if (progress.chosen != ItemId::none)
            add_holding(progress.chosen, content_.item(progress.chosen).ammo);
        for_each_held([&](ItemId item) {
            if (content_.item(item).counted) add_holding(item, item);
        });
    }

    /// At the bottom, unless that would hide the hero.
    void add_text_box(int hero_row) {
        const Interlude& reading = world_.interlude;
        const Message& message = content_.message(reading.message);
        constexpr int padding = 5;
        const int height = Message::lines_per_page * font().height + 2 * padding;
        const int inset = Message::margin - padding - 1;
        const bool is_low = hero_row < view_.bottom - height - inset;
        const int top = is_low ? view_.bottom - inset - height : edge + icon_side + inset;
        add_panel({inset, top, view_.right - inset, top + height});
        const int first = reading.ticks * Message::lines_per_page;
        for (int line = first; line < std::min<int>(first + Message::lines_per_page,
                                                    static_cast<int>(message.lines.size()));
             ++line)
            add_text(message.lines[line],
                     {Message::margin, top + padding + (line - first) * font().height});
        if (reading.ticks + 1 == message.pages()) return;
        for (int row = 0; row < 3; ++row) {
            const Point tip{view_.right - Message::margin, top + height - 6 + row};
            backing_.fills.push_back(
                {{tip.x - 2 + row, tip.y, tip.x + 3 - row, tip.y + 1}, border_colour});
        }
    }

    void add_pause_menu() {
        constexpr int pitch = icon_side + 6;
        const int per_row = std::max((view_.width() - 4 * edge) / pitch, 1);
        int count = 0;
        for_each_held([&](ItemId item) { count += content_.item(item).takes_the_key() ? 1 : 0; });
        const std::u32string_view title = U"Paused";
        const Size half{
            std::max(std::min(count, per_row) * pitch, font().width_of(title)) / 2 + 2 * edge,
            (font().height + ceil_div(count, per_row) * pitch) / 2 + 2 * edge};
        const Rect panel = Rect::around(view_.centre(), half);
        add_panel(panel);
        add_text(title, {panel.centre().x - font().width_of(title) / 2, panel.top + edge});
        const Point first{panel.centre().x - std::min(count, per_row) * pitch / 2 + edge,
                          panel.top + font().height + 3 * edge};
        int place = 0;
        for_each_held([&](ItemId item) {
            if (!content_.item(item).takes_the_key()) return;
            const Rect cell = Rect::at(first + Point{place % per_row, place / per_row} * pitch,
                                       {icon_side, icon_side});
            if (item == world_.progress.chosen) add_border(cell.grown(2));
            add_icon(item, cell);
            ++place;
        });
    }

    void add_notice(std::u32string_view text) {
        const int width = font().width_of(text);
        const Rect panel = Rect::around({view_.centre().x, view_.height() / 4},
                                        {width / 2 + 2 * edge, font().height / 2 + edge});
        add_panel(panel);
        add_text(text, {panel.centre().x - width / 2, panel.top + edge - 1});
    }

private:
    const Font& font() const { return content_.kit.font; }

    static std::u32string digits(int number) {
        const std::string text = std::to_string(number);
        return {text.begin(), text.end()};
    }

    template <typename Visit>
    void for_each_held(Visit visit) const {
        for (std::size_t index = 1; index < content_.items.size(); ++index) {
            if (world_.progress.count(static_cast<ItemId>(index)) > 0)
                visit(static_cast<ItemId>(index));
        }
    }

    void add_icon(ItemId item, Rect cell) {
        const ClipId clip =
            content_.sprite(content_.item(item).sprite).clip(Pose::idle, Facing::down);
        const PictureId picture = content_.atlas[clip].first_picture;
        front_.blits.push_back({picture, cell.centre() - content_.atlas[picture].bounds.centre()});
    }

    void add_text(std::u32string_view text, Point pen) {
        for (const char32_t letter : text) {
            front_.blits.push_back({font().glyph(letter).picture, pen});
            pen.x += font().glyph(letter).advance;
        }
    }

    void add_border(Rect box) {
        for (const Facing side : all_facings)
            backing_.fills.push_back({ground_ahead(box.grown(-1), side, 1), border_colour});
    }

    void add_panel(Rect box) {
        backing_.fills.push_back({box, panel_colour});
        add_border(box.grown(-1));
    }

    const World& world_;
    const Content& content_;
    Rect view_;
    DrawList& backing_;
    DrawList& front_;
};

}  // namespace

void add_hud(const World& world, Rect view, DrawList& backing, DrawList& front) {
    using Kind = Interlude::Kind;
    Hud hud(world, view.size(), backing, front);
    const Kind kind = world.interlude.kind;
    if (kind == Kind::fading_out || kind == Kind::fading_in) hud.add_fade();
    if (world.content().presentation.shows_hud) {
        hud.add_hearts();
        hud.add_holdings();
    }
    const HeroState& state = world.hero_state;
    if (kind == Kind::reading) hud.add_text_box(world.hero().foot().y - view.top);
    if (kind == Kind::paused) hud.add_pause_menu();
    if (kind == Kind::none && state.mode == HeroMode::dying &&
        state.ticks >= world.rules().hurt.death)
        hud.add_notice(U"Continue?");
}

}  // namespace lintel
