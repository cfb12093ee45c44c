#include "apps/cli/pose_sheet.hpp"

#include <fmt/format.h>
#include "content/font.hpp"
#include "import/sprite/showing.hpp"

namespace lintel {
namespace {

namespace ink {
constexpr Pixel paper = rgba(30, 30, 38);
constexpr Pixel tile = rgba(112, 120, 128);
constexpr Pixel faint_tile = rgba(62, 64, 74);
constexpr Pixel plain = rgba(190, 194, 204);
constexpr Pixel drawn = rgba(128, 232, 128);
constexpr Pixel mirrored = rgba(128, 190, 255);
constexpr Pixel stand_in = rgba(255, 176, 88);
constexpr Pixel foot = rgba(255, 224, 32);
constexpr Pixel body = rgba(64, 224, 255);
constexpr doc::ByBoxKind<Pixel> boxes{rgba(255, 96, 255), rgba(255, 64, 64)};
}  // namespace ink

constexpr std::array column_facings{Facing::down, Facing::left, Facing::right, Facing::up};
constexpr int sheet_gap = 8;
constexpr int label_height = 12;
constexpr int name_width = 112;
constexpr int min_column_width = 176;
constexpr int max_column_width = 400;
constexpr int max_frames_shown = 16;
constexpr std::size_t max_rows_shown = 80;
/// Large frames would otherwise make a picture too tall for viewers to open.
constexpr int max_rows_height = 8000;

struct PoseRow {
    std::string name;
    std::array<Showing, 4> showings;  ///< By facing.
};

const std::string& original_of(const Showing& showing) {
    const std::vector<std::string>& former = showing.animation.former_names;
    return former.empty() ? showing.source : former.back();
}

/// The poses, and then the animations that no pose shows. Of two names for one, the plainer is
/// used.
std::vector<PoseRow> pose_rows(const doc::SpriteSheet& sheet) {
    std::vector<PoseRow> rows;
    std::set<std::string> shown;
    const auto add = [&](const PoseRow& row, bool is_needed) {
        for (const Showing& showing : row.showings)
            is_needed = shown.insert(original_of(showing)).second || is_needed;
        if (is_needed) rows.push_back(row);
    };
    for (int pose = 0; pose < pose_count; ++pose) {
        PoseRow row{std::string(pose_names[pose])};
        for (const Facing facing : all_facings)
            row.showings[static_cast<int>(facing)] =
                showing_of(sheet, static_cast<Pose>(pose), facing);
        add(row, true);
    }
    const auto named = named_showings(sheet);
    for (const bool is_copy : {true, false}) {
        for (const auto& [name, showings] : named) {
            if (showings.front().animation.former_names.empty() != is_copy)
                add({name, showings}, false);
        }
    }
    return rows;
}

/// A stand-in is shown in full in a row of its own.
std::span<const int> frames_to_show(const Showing& showing) {
    const std::span frames(showing.animation.frames);
    return frames.first(
        std::min<std::size_t>(frames.size(), showing.is_stand_in ? 1 : max_frames_shown));
}

std::pair<std::string, Pixel> caption_of(const Showing& showing) {
    const doc::Animation& animation = showing.animation;
    std::string text = original_of(showing);
    if (text.empty()) text = showing.is_stand_in ? "first frame" : "all frames";
    if (showing.is_stand_in)
        return {fmt::format("uses {}{}", text, showing.is_mirrored ? ", mirrored" : ""),
                ink::stand_in};
    if (showing.is_mirrored) text = "mirrors " + text;
    if (animation.repeats > 0) text += fmt::format(", plays {}x", animation.repeats);
    if (animation.frames.size() > max_frames_shown)
        text += fmt::format(", {} frames", animation.frames.size());
    return {text, showing.is_mirrored ? ink::mirrored : ink::drawn};
}

class PoseSheet {
public:
    explicit PoseSheet(const SpritePreview& preview)
        : preview_(preview), sheet_(preview.sheet), rows_(pose_rows(sheet_)) {
        const std::size_t count = rows_.size();
        rows_.resize(std::min(count, max_rows_shown));
        measure();
        while (rows_height() > max_rows_height) rows_.pop_back();
        left_out_ = count - rows_.size();
    }

    Image draw() {
        const int height = 5 * label_height + sheet_gap + rows_height();
        canvas_ = Image({left_of(4), height + (left_out_ > 0 ? 2 * label_height : 0)}, ink::paper);
        draw_heading();
        int top = 5 * label_height + sheet_gap;
        for (const PoseRow& row : rows_) {
            write(row.name, {sheet_gap, top}, white, name_width - sheet_gap);
            for (int column = 0; column < 4; ++column)
                draw_cell(row.showings[static_cast<int>(column_facings[column])],
                          {left_of(column), top});
            top += height_of(row);
        }
        if (left_out_ > 0)
            write(fmt::format("and {} more animations", left_out_), {sheet_gap, top}, ink::plain,
                  canvas_.size.width);
        return std::move(canvas_);
    }

private:
    /// A frame's pixel at this offset from the foot point.
    Pixel pixel_of(const Showing& showing, int frame, Point offset) const {
        const doc::SpriteFrame& own = sheet_.frames[frame];
        const Point at =
            sheet_.foot_of(own) + Point{showing.is_mirrored ? -1 - offset.x : offset.x, offset.y};
        return own.image.bounds().contains(at) ? own.image.at(at.x, at.y) : 0;
    }

    Rect extent_of(const Showing& showing, int frame) {
        const doc::SpriteFrame& own = sheet_.frames[frame];
        const auto [entry, is_new] = ink_by_frame_.try_emplace(frame);
        if (is_new) entry->second = visible_part(own.image).moved(-sheet_.foot_of(own));
        Rect extent = entry->second;
        if (showing.is_mirrored) extent = {-extent.right, extent.top, -extent.left, extent.bottom};
        for (const std::size_t kind : {doc::hit_box, doc::hurt_box}) {
            for (const Rect box : showing.boxes(sheet_, frame, kind).value_or(std::vector<Rect>{}))
                extent = extent.united(box);
        }
        return extent;
    }

    void measure() {
        extent_ = Rect::standing_on({}, preview_.box);
        std::size_t most_frames = 1;
        for (const PoseRow& row : rows_) {
            for (const Showing& showing : row.showings) {
                most_frames = std::max(most_frames, frames_to_show(showing).size());
                for (const int frame : frames_to_show(showing))
                    extent_ = extent_.united(extent_of(showing, frame));
            }
        }
        extent_ = extent_.grown(1);
        const int side = std::max(extent_.width(), extent_.height());
        zoom_ = std::clamp(72 / side, 1, 4);
        shrink_ = ceil_div(side, 128);
        tile_ = {ceil_div(extent_.width() * zoom_, shrink_),
                 ceil_div(extent_.height() * zoom_, shrink_)};
        pitch_ = {std::max(tile_.width + 2, 20), tile_.height + label_height};
        per_line_ = std::min(static_cast<int>(most_frames), max_column_width / pitch_.width);
        column_width_ = std::max(per_line_ * pitch_.width, min_column_width) + 2 * sheet_gap;
    }

    int left_of(int column) const { return name_width + sheet_gap + column * column_width_; }

    int height_of(const PoseRow& row) const {
        int lines = 1;
        for (const Showing& showing : row.showings)
            lines = std::max(lines,
                             ceil_div(static_cast<int>(frames_to_show(showing).size()), per_line_));
        return label_height + lines * pitch_.height + sheet_gap / 2;
    }

    int rows_height() const {
        int height = 0;
        for (const PoseRow& row : rows_) height += height_of(row);
        return height;
    }

    void put(Point at, Pixel colour) {
        if (!canvas_.bounds().contains(at)) return;
        canvas_.at(at.x, at.y) = over(premultiplied(colour), canvas_.at(at.x, at.y));
    }

    void outline(Rect box, Pixel colour) {
        for (int y = box.top; y < box.bottom; ++y) {
            for (int x = box.left; x < box.right; ++x) {
                if (!box.grown(-1).contains(Point{x, y})) put({x, y}, colour);
            }
        }
    }

    /// As much as fits in `width`. Returns where the next text can start.
    int write(std::string_view text, Point pen, Pixel colour, int width) {
        const int end = pen.x + width;
        for (const char32_t letter : letters_of(text)) {
            const bool is_known =
                (letter >= 0x20 && letter < 0x7f) || (letter >= 0xa0 && letter <= 0xff);
            const Image& glyph = preview_.font.frames[(is_known ? letter : U'?') - U' '].image;
            const Rect drawn = visible_part(glyph);
            if (pen.x + drawn.right > end) break;
            for (int y = drawn.top; y < drawn.bottom; ++y) {
                for (int x = drawn.left; x < drawn.right; ++x)
                    put(pen + Point{x, y}, multiplied(glyph.at(x, y), colour));
            }
            pen.x += drawn.empty() ? 4 : drawn.right + 1;
        }
        return pen.x;
    }

    void draw_heading() {
        const doc::SpriteFrame& first = sheet_.frames[rows_[0].showings[0].animation.frames[0]];
        const Point foot = sheet_.foot_of(first);
        write(fmt::format("{}: {} frame{} of {}x{}, foot [{}, {}], box {}x{}", preview_.title,
                          sheet_.frames.size(), sheet_.frames.size() == 1 ? "" : "s",
                          first.image.size.width, first.image.size.height, foot.x, foot.y,
                          preview_.box.width, preview_.box.height),
              {sheet_gap, sheet_gap}, white, canvas_.size.width);
        constexpr auto legend = std::to_array<std::pair<std::string_view, Pixel>>(
            {{"drawn", ink::drawn},
             {"mirrored", ink::mirrored},
             {"stand-in", ink::stand_in},
             {"+ foot point", ink::foot},
             {"collision box", ink::body},
             {"hit box", ink::boxes[doc::hit_box]},
             {"hurt box", ink::boxes[doc::hurt_box]},
             {"frame number", ink::plain}});
        Point pen{sheet_gap, 2 * label_height};
        for (const auto& [text, colour] : legend)
            pen.x = write(text, pen, colour, canvas_.size.width) + 2 * sheet_gap;
        for (int column = 0; column < 4; ++column)
            write(name_of(column_facings[column]), {left_of(column), 4 * label_height}, white,
                  column_width_);
    }

    void draw_frame(const Showing& showing, int frame, Point corner) {
        for (int y = 0; y < tile_.height; ++y) {
            for (int x = 0; x < tile_.width; ++x) {
                const Point offset{x * shrink_ / zoom_, y * shrink_ / zoom_};
                put(corner + Point{x, y}, showing.is_stand_in ? ink::faint_tile : ink::tile);
                put(corner + Point{x, y}, pixel_of(showing, frame, extent_.corner() + offset));
            }
        }
        const auto placed = [&](Rect box) {
            box = box.moved(-extent_.corner());
            return Rect{box.left * zoom_ / shrink_, box.top * zoom_ / shrink_,
                        ceil_div(box.right * zoom_, shrink_), ceil_div(box.bottom * zoom_, shrink_)}
                .moved(corner);
        };
        outline(placed(Rect::standing_on({}, preview_.box)),
                multiplied(ink::body, rgba(255, 255, 255, 150)));
        for (const std::size_t kind : {doc::hurt_box, doc::hit_box}) {
            for (const Rect box : showing.boxes(sheet_, frame, kind).value_or(std::vector<Rect>{}))
                outline(placed(box), ink::boxes[kind]);
        }
        const Point foot = placed({}).corner();
        outline({foot.x - 3, foot.y - 1, foot.x + 3, foot.y + 1}, ink::foot);
        outline({foot.x - 1, foot.y - 3, foot.x + 1, foot.y + 3}, ink::foot);
        write(std::to_string(frame), corner + Point{0, tile_.height}, ink::plain, pitch_.width);
    }

    void draw_cell(const Showing& showing, Point corner) {
        const auto [caption, colour] = caption_of(showing);
        write(caption, corner, colour, column_width_ - sheet_gap);
        int place = 0;
        for (const int frame : frames_to_show(showing)) {
            draw_frame(showing, frame,
                       corner + Point{place % per_line_ * pitch_.width,
                                      label_height + place / per_line_ * pitch_.height});
            ++place;
        }
    }

    const SpritePreview& preview_;
    const doc::SpriteSheet& sheet_;
    std::vector<PoseRow> rows_;
    std::size_t left_out_ = 0;
    std::map<int, Rect> ink_by_frame_;
    Rect extent_;  ///< Around every picture and box, from the foot point.
    int zoom_ = 1;
    int shrink_ = 1;
    Size tile_;   ///< Of one frame on the canvas.
    Size pitch_;  ///< The same, with its number and a gap.
    int per_line_ = 1;
    int column_width_ = 0;
    Image canvas_;
};

}  // namespace

Image draw_pose_sheet(const SpritePreview& preview) {
    return PoseSheet(preview).draw();
}

}  // namespace lintel
