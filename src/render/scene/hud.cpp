#include "render/scene/hud.hpp"

#include "render/scene/player_colours.hpp"
#include "render/scene/text_box.hpp"
#include "sim/dialogue_layout.hpp"

namespace lintel {
namespace {

constexpr int quarters_per_heart = 4;
constexpr int hearts_per_row = 10;
constexpr int max_hearts_shown = 30;
constexpr Pixel badge_colour = premultiplied(rgba(24, 20, 37, 150));

/// Lays out the display for one view.
struct Display {
    const World& world;
    Rect view;
    std::vector<Mark>& marks;

    const Content& content = world.content();
    const Font& font = world.language().font;
    Scale scale = world.rules().scale;
    int unit = scale.whole();  ///< What goes with text grows as the text does.
    int edge = scale(3);
    int badge_height = bottom_of_items(world) - edge;

    int heart_count =
        std::min(ceil_div(world.progress.max_health, quarters_per_heart), max_hearts_shown);

    /// From one heart to the next. Empty if the game has no pictures of them.
    Size heart_pitch() const {
        const std::vector<PictureId>& hearts = world.builtin().hearts;
        if (hearts.empty()) return {};
        const Size size = content.atlas[hearts.front()].bounds.size();
        return {size.width + unit, size.height + unit};
    }

    void add_hearts(const Player& player, Point first, int per_row) {
        const std::vector<PictureId>& hearts = world.builtin().hearts;
        const Size pitch = heart_pitch();
        for (int heart = 0; heart < heart_count && !hearts.empty(); ++heart) {
            const int quarters = std::clamp(world.hero(player).health - heart * quarters_per_heart,
                                            0, quarters_per_heart);
            const Point corner =
                first + Point{heart % per_row * pitch.width, heart / per_row * pitch.height};
            marks.push_back({Rect::pixel(corner), white,
                             hearts[quarters * (hearts.size() - 1) / quarters_per_heart]});
        }
    }

    /// Ends at `end`, which is its top right corner, and moves that left for the next.
    void add_item(ItemId item, ItemId counted, Point& end) {
        const int icon_side = scale(16);
        const std::u32string number =
            counted == ItemId::none ? U""
                                    : letters_of(std::to_string(world.progress.count(counted)));
        const int width = icon_side + font.width_of(number) + (number.empty() ? 0 : 2 * unit);
        const Rect plate{end.x - width, end.y, end.x, end.y + badge_height};
        const ClipId clip =
            content.sprite(content.item(item).sprite).clip(Pose::idle, Facing::down);
        const PictureId icon = content.atlas[clip].first_picture;
        const Point centre = plate.corner() + Point{icon_side / 2, (badge_height - unit) / 2};
        marks.push_back({plate, badge_colour});
        marks.push_back({Rect::pixel(centre - content.atlas[icon].bounds.centre()), white, icon});
        add_text(marks, font, number,
                 {plate.left + icon_side + unit, plate.bottom - font.height - unit});
        end.x = plate.left - 2 * unit;
    }

    void add_chosen_items(const Player& player, Point& end) {
        const Kit& kit = world.progress.kits[player.number];
        for (const ItemId item : {kit.chosen, kit.second_chosen}) {
            if (item != ItemId::none && world.can(player, Verb::item))
                add_item(item, content.item(item).ammo, end);
        }
    }

    void add_counted_items(Point& end) {
        for (std::size_t index = 1; index < content.items.size(); ++index) {
            const auto item = static_cast<ItemId>(index);
            if (content.item(item).counted && world.progress.count(item) > 0)
                add_item(item, content.item(item).max_count > 1 ? item : ItemId::none, end);
        }
    }

    /// His hearts and items, over a bar of his colour at the bottom of `column`.
    void add_player_panel(const Player& player, Rect column) {
        const Rect bar{column.left, column.bottom - 2 * unit, column.right, column.bottom};
        marks.push_back({bar, player_colours[player.number]});
        Point end{bar.right, bar.top - badge_height};
        add_chosen_items(player, end);
        const Size pitch = heart_pitch();
        const int per_row =
            std::clamp((end.x - bar.left) / std::max(pitch.width, 1), 1, hearts_per_row);
        add_hearts(player, {bar.left, bar.top - ceil_div(heart_count, per_row) * pitch.height},
                   per_row);
    }

    /// An arrow of his colour, over his hero's head.
    void add_player_tag(const Player& player) {
        const Actor& hero = world.hero(player);
        const Rect picture = content.atlas[hero.clip_in(content.sprite(hero.sprite))].bounds;
        const Point tip =
            hero.foot() - view.corner() + Point{0, picture.top - hero.altitude.ceil() - unit};
        for (const int outline : {unit, 0}) {
            for (int row = 1; row <= 3; ++row) {
                const Rect line{-row * unit, -row * unit, row * unit, (1 - row) * unit};
                marks.push_back({line.moved(tip).grown(outline),
                                 outline > 0 ? badge_colour : player_colours[player.number]});
            }
        }
    }

    void add_status() {
        Point end{view.width() - edge, edge};
        if (world.has_party()) {
            const int width =
                (view.width() - edge) / std::max(static_cast<int>(world.players.size()), 3);
            for (const Player& player : world.party()) {
                const int left = edge + player.number * width;
                add_player_panel(player, {left, 0, left + width - edge, view.height() - edge});
            }
        } else {
            add_hearts(world.player(), {edge, edge}, hearts_per_row);
            add_chosen_items(world.player(), end);
        }
        add_counted_items(end);
    }

    void add_continue_prompt() {
        RichText text;
        append_letters(text, font, std::string(world.language().translated("Continue?")) + "  ");
        text.push_back(letter_for(content.controls, font, {Key::action}));
        const int width = width_of(text);
        const Rect panel = Rect::around({view.width() / 2, view.height() / 4},
                                        {width / 2 + 6 * unit, font.height / 2 + 3 * unit});
        add_panel(marks, panel, content.builtin.panel, scale);
        add_line(marks, text, text.size(), {panel.centre().x, panel.top + 2 * unit},
                 {.room = width, .alignment = 1});
    }
};

}  // namespace

void add_hud(const World& world, Rect view, std::vector<Mark>& marks, const Hand& hand) {
    using Kind = Transition::Kind;
    Display display{world, view, marks};
    const SceneState& scene = world.scene;
    const Transition& fade = world.transition;
    if (world.has_party() && scene.shows_hud && scene.cutscenes == 0) {
        for (const Player& player : world.party()) display.add_player_tag(player);
    }
    if ((fade.kind == Kind::fading_out || fade.kind == Kind::fading_in) && fade.length != 0) {
        const int dark = fade.kind == Kind::fading_out ? fade.ticks : fade.length - fade.ticks;
        const int alpha = 255 * std::min(dark, fade.length) / fade.length;
        marks.push_back({Rect::at({}, view.size()), rgba(0, 0, 0, alpha)});
    }
    if (world.content().presentation.shows_hud && scene.shows_hud) display.add_status();
    if (scene.fade_colour != 0) marks.push_back({Rect::at({}, view.size()), scene.fade_colour});
    std::ranges::copy_if(scene.canvas, std::back_inserter(marks),
                         [](const Mark& mark) { return !mark.is_in_world; });
    if (fade.kind == Kind::none && world.dialogue.is_open() &&
        world.dialogue.box == Dialogue::Box::built_in)
        add_text_box(world, view, marks);
    if (!world.is_paused() && ticks_since_defeat(world) >= world.rules().hurt.death)
        display.add_continue_prompt();
    HintWriter{world.content().controls, world.language(), hand}.fill(marks);
}

void add_notice(const World& world, std::string_view text, Edge side, Pixel colour,
                std::vector<Mark>& marks) {
    const int unit = world.rules().scale.whole();
    const int padding = 5 * unit;
    const Size view = world.content().view;
    const Font& font = world.language().font;
    RichText letters;
    append_letters(letters, font, text);
    const std::vector<RichText> lines = wrap(letters, view.width - 2 * padding);
    int width = 0;
    for (const RichText& line : lines) width = std::max(width, width_of(line));
    const Size size{width + 2 * padding,
                    static_cast<int>(lines.size()) * font.height + 2 * (padding - unit)};
    const Rect panel = Rect::at({(view.width - size.width) / 2,
                                 side == Edge::top ? 0 : std::max(view.height - size.height, 0)},
                                size);
    add_panel(marks, panel, world.builtin().panel, world.rules().scale);
    Point pen = panel.corner() + Point{padding, padding - 2 * unit};
    for (const RichText& line : lines) {
        add_line(marks, line, line.size(), pen, {width, colour});
        pen.y += font.height;
    }
}

void add_loading_screen(const World& world, double progress, std::vector<Mark>& marks) {
    const Size view = world.content().view;
    const Font& font = world.language().font;
    const std::u32string word = letters_of(world.language().translated("Loading"));
    const int unit = world.rules().scale.whole();
    const Rect bar = Rect::at({view.width / 4, view.height / 2}, {view.width / 2, 12 * unit});
    Rect filled = bar.grown(-4 * unit);
    filled.right = filled.left + static_cast<int>(std::max(filled.width(), 0) * progress);
    marks.push_back({Rect::at({}, view), black});
    add_text(marks, font, word,
             {(view.width - font.width_of(word)) / 2, bar.top - font.height - 2 * unit});
    add_panel(marks, bar, world.builtin().panel, world.rules().scale);
    marks.push_back({filled, border_colour});
}

}  // namespace lintel
