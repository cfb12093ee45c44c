#include "render/scene/hud_hud.hpp"

#include "content/marks.hpp"
#include "render/scene/hud_text_box.hpp"

namespace lintel {
namespace {

constexpr int edge = 3;
constexpr int icon_side = 16;
constexpr int quarters_per_heart = 4;
constexpr int hearts_per_row = 10;
constexpr int most_hearts_shown = 30;
constexpr Pixel badge_colour = premultiplied(rgba(24, 20, 37, 150));

class Hud {
public:
    Hud(const World& world, Size view, std::vector<Mark>& marks)
        : world_(world), content_(world.content()), view_(Rect::at({}, view)), marks_(marks) {}

    void add_fade() {
        const Interlude& fade = world_.interlude;
        if (fade.length == 0) return;
        const int dark =
            fade.kind == Interlude::Kind::fading_out ? fade.ticks : fade.length - fade.ticks;
        marks_.push_back({view_, rgba(0, 0, 0, 255 * std::min(dark, fade.length) / fade.length)});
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
            marks_.push_back({Rect::pixel(corner), white,
                              hearts[quarters * (hearts.size() - 1) / quarters_per_heart]});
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
            marks_.push_back({plate, badge_colour});
            add_icon(item, Rect::at(plate.corner(), {icon_side, icon_side}));
            add_text(marks_, font(), number,
                     {plate.left + icon_side + 1, plate.bottom - font().height - 1});
            right = plate.left - 2;
        };
        if (progress.chosen != ItemId::none)
            add_holding(progress.chosen, content_.item(progress.chosen).ammo);
        for_each_held([&](ItemId item) {
            const Item& kind = content_.item(item);
            if (kind.counted) add_holding(item, kind.most > 1 ? item : ItemId::none);
        });
    }

    void add_notice(std::u32string_view text) {
        const int width = font().width_of(text);
        const Rect panel = Rect::around({view_.centre().x, view_.height() / 4},
                                        {width / 2 + 2 * edge, font().height / 2 + edge});
        add_panel(marks_, panel);
        add_text(marks_, font(), text, {panel.centre().x - width / 2, panel.top + edge - 1});
    }

private:
    const Font& font() const { return world_.language().font; }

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
        marks_.push_back(
            {Rect::pixel(cell.centre() - content_.atlas[picture].bounds.centre()), white, picture});
    }

    const World& world_;
    const Content& content_;
    Rect view_;
    std::vector<Mark>& marks_;
};

}  // namespace

void add_display(const World& world, Rect view, std::vector<Mark>& marks) {
    using Kind = Interlude::Kind;
    Hud hud(world, view.size(), marks);
    const Stage& stage = world.stage;
    const Kind kind = world.interlude.kind;
    if (kind == Kind::fading_out || kind == Kind::fading_in) hud.add_fade();
    if (world.content().presentation.shows_hud && stage.shows_hud) {
        hud.add_hearts();
        hud.add_holdings();
    }
    if (stage.veil != 0) marks.push_back({Rect::at({}, view.size()), stage.veil});
    marks.insert(marks.end(), stage.canvas.begin(), stage.canvas.end());
    if (kind == Kind::none && world.dialogue.is_open()) add_text_box(world, view, marks);
    const HeroState& state = world.hero_state;
    if (!world.stands_still() && state.mode == HeroMode::dying &&
        state.ticks >= world.rules().hurt.death)
        hud.add_notice(letters_of(world.language().translated("Continue?")));
}

}  // namespace lintel
