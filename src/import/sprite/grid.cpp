#include "import/sprite/grid.hpp"

#include "import/sprite/frame_size.hpp"

namespace lintel {
namespace {

constexpr int grid_frame_ms = 133;

/// Rows of an LPC sheet that show one thing.
struct LpcBlock {
    std::string_view name;
    int first_row;
    int frames;
    bool has_facings = true;  ///< It then has four rows.
    int repeats = 0;
    int frame_ms = 0;  ///< Where the rules set the pace.
};

constexpr int lpc_frame_ms = 100;
constexpr int lpc_classic_rows = 21;
constexpr int lpc_expanded_rows = 46;
constexpr auto lpc_blocks = std::to_array<LpcBlock>({
    {"spellcast", 0, 7},
    {"thrust", 4, 8},
    {"walk", 8, 9},
    {"slash", 12, 6, true, 1, 45},
    {"shoot", 16, 13},
    {"die", 20, 6, false, 1},
    {"climb", 21, 6, false},
    {"idle", 22, 2, true, 0, 500},
    {"jump", 26, 5, true, 1},
    {"sit", 30, 1},
    {"emote", 34, 3},
    {"run", 38, 8},
    {"combat_idle", 42, 2, true, 0, 500},
    {"backslash", 46, 13},
    {"halfslash", 50, 6},
});

/// How many pixels differ between the outline of `a` and the mirrored outline of `b`.
int mirror_mismatch(const Image& a, const Image& b) {
    int count = 0;
    for (int y = 0; y < a.size.height; ++y) {
        for (int x = 0; x < a.size.width; ++x)
            count += (alpha_of(a.at(x, y)) == 0) != (alpha_of(b.at(a.size.width - 1 - x, y)) == 0);
    }
    return count;
}

/// Names the frames of a grid by its layout.
struct GridReader {
    doc::SpriteSheet& sheet;
    const SpriteSettings& settings;
    const GridLayout& layout;
    Size grid;

    bool is_drawn(int frame) const {
        return std::ranges::any_of(sheet.frames[frame].image.pixels, alpha_of);
    }

    /// Up to `count` frames along a row or column.
    std::vector<int> line_from(Point first, int count) const {
        const Rect cells = Rect::at({}, grid);
        const Point step = layout.is_by_column ? Point{0, 1} : Point{1, 0};
        std::vector<int> frames;
        for (Point at = first; cells.contains(at) && std::ssize(frames) < count; at = at + step)
            frames.push_back(static_cast<int>(offset_in(cells, at)));
        return frames;
    }

    std::vector<int> less_empty_end(std::vector<int> frames) const {
        while (frames.size() > 1 && !is_drawn(frames.back())) frames.pop_back();
        return frames;
    }

    /// Of three frames it is the middle one, unless the last two are plainly the left and the right
    /// step, which mirror each other when seen from the front.
    int usual_standing(const std::vector<int>& front) const {
        if (front.size() != 3) return 0;
        const auto mismatch = [&](int at) {
            return mirror_mismatch(sheet.frames[front[at]].image, sheet.frames[front[2]].image);
        };
        return layout.kind == GridLayout::Kind::lines && 2 * mismatch(1) < mismatch(0) ? 0 : 1;
    }

    void add_walk(Facing facing, std::vector<int> frames, int usual) const {
        const int standing = settings.standing.value_or(frames.size() == 3 ? usual : 0);
        if (standing >= std::ssize(frames)) {
            reject(sheet.place, "'standing' is {}, but a walk has only frames 0 to {}; choose one",
                   standing, frames.size() - 1);
        }
        sheet.animations.try_emplace(animation_name("idle", facing),
                                     doc::Animation{{frames[standing]}});
        // Starting after the standing pose shows a step on the very first tick.
        std::rotate(frames.begin(), frames.begin() + standing + 1, frames.end());
        if (frames.size() == 3 && standing == 1) frames.insert(frames.begin() + 1, frames.back());
        sheet.animations.try_emplace(animation_name("walk", facing), doc::Animation{frames});
    }

    /// The first cell of the chosen character, where each takes up `block`.
    Point corner_of_character(Size block) const {
        const Size blocks{grid.width / block.width, grid.height / block.height};
        if (area(blocks) == 0) {
            reject(settings.layout.place,
                   "layout {} needs {} columns and {} rows, but image {} has {} and {}; mend "
                   "'frame' or 'layout'",
                   in_quotes(settings.layout.value), block.width, block.height,
                   in_quotes(settings.image.value), grid.width, grid.height);
        }
        const doc::Property& chosen = settings.character;
        const auto number = chosen.value.empty()
                                ? 0
                                : parse_int(chosen.value, 0, static_cast<int>(area(blocks)) - 1);
        if (!number) {
            reject(chosen.place, "image {} has no character {}; choose one from 0 to {}",
                   in_quotes(settings.image.value), in_quotes(chosen.value), area(blocks) - 1);
        }
        return {*number % blocks.width * block.width, *number / blocks.width * block.height};
    }

    void read_lines() const {
        const int count = static_cast<int>(layout.lines.size());
        int length = layout.length.value_or(layout.is_by_column ? grid.height : grid.width);
        if (layout.kind == GridLayout::Kind::rpgmaker) length = grid.width % 3 == 0 ? 3 : 4;
        if (layout.kind == GridLayout::Kind::rpgmaker_xp) length = 4;
        const Point corner =
            corner_of_character(layout.is_by_column ? Size{count, length} : Size{length, count});
        std::map<Facing, std::vector<int>> walks;
        for (int line = 0; line < count; ++line) {
            const AnimationName& name = layout.lines[line];
            auto frames =
                line_from(corner + (layout.is_by_column ? Point{line, 0} : Point{0, line}), length);
            if (!settings.layout.value.empty()) frames = less_empty_end(frames);
            if (!name.words.empty()) {
                sheet.animations[name.key()].frames = frames;
            } else if (name.facing) {
                walks[*name.facing] = frames;
            }
        }
        const int standing = walks.contains(Facing::down) ? usual_standing(walks[Facing::down]) : 1;
        for (const auto& [facing, frames] : walks) add_walk(facing, frames, standing);
    }

    void read_lpc_block(const LpcBlock& block) const {
        for (int row = 0; row < (block.has_facings ? 4 : 1); ++row) {
            auto frames = less_empty_end(line_from({0, block.first_row + row}, block.frames));
            if (frames.empty() || !is_drawn(frames.back())) continue;
            const auto facing = block.has_facings ? layout.lines[row].facing : std::nullopt;
            for (const int frame : frames) {
                if (block.frame_ms > 0) sheet.frames[frame].duration_ms = block.frame_ms;
            }
            if (block.name == "walk") {
                sheet.animations[animation_name("idle", facing)].frames = {frames.front()};
                if (std::ssize(frames) == block.frames) frames.erase(frames.begin());
            }
            // The one row holds a flinch and then a collapse.
            if (block.name == "die" && frames.size() > 2)
                sheet.animations["hurt"] = {{frames[1], frames[2]}, 1};
            sheet.animations[animation_name(block.name, facing)] = {frames, block.repeats};
        }
    }

    void read_lpc() const {
        const bool is_walk_only = grid.height == 4;
        corner_of_character(
            {grid.width, is_walk_only ? 4 : std::max(grid.height, lpc_classic_rows)});
        if (is_walk_only) return read_lpc_block({"walk", 0, 9});
        // Beneath a classic sheet, there may be oversize weapons instead.
        const bool is_expanded =
            grid.height >= lpc_expanded_rows &&
            (grid.width == 13 || is_drawn((lpc_classic_rows + 1) * grid.width));
        for (const LpcBlock& block : lpc_blocks) {
            if (is_expanded || block.first_row < lpc_classic_rows) read_lpc_block(block);
        }
    }
};

GridPlace require_grid(const Image& image, const SpriteSettings& settings,
                       const std::optional<GridLayout>& layout) {
    if (const auto found = find_grid(image, layout, settings)) return *found;
    reject(settings.layout.place,
           "image {} is {}x{}, which does not divide into the frames of layout {}; give the size "
           "of one, such as frame = \"32x32\"",
           in_quotes(settings.image.value), image.size.width, image.size.height,
           in_quotes(settings.layout.value));
}

}  // namespace

doc::SpriteSheet cut_grid(Sources& sources, const Image& image, const SpriteSettings& settings,
                          bool has_own_animations) {
    std::optional<GridLayout> layout;
    if (!settings.layout.value.empty()) layout = parse_layout(settings.layout, settings.side());
    const SourceLocation& place = settings.image.place;
    const GridPlace found = require_grid(image, settings, layout);
    const Size frame = found.frame;
    const Size grid = found.count;
    const Size pitch{frame.width + settings.spacing, frame.height + settings.spacing};
    if (area(grid) == 0 || area(grid) > limits::sprite_frames) {
        reject(place,
               "image {} is {}x{}, which holds {} frames of {}x{}; set 'frame' so that it holds 1 "
               "to {}",
               in_quotes(settings.image.value), image.size.width, image.size.height, area(grid),
               frame.width, frame.height, limits::sprite_frames);
    }

    const bool is_lpc = layout && layout->kind == GridLayout::Kind::lpc;
    doc::SpriteSheet sheet{.place = place};
    for (int index = 0; index < area(grid); ++index) {
        const Point corner = found.corner + Point{index % grid.width * pitch.width,
                                                  index / grid.width * pitch.height};
        sheet.frames.push_back({image.cropped(Rect::at(corner, frame)),
                                settings.frame_ms.value_or(is_lpc ? lpc_frame_ms : grid_frame_ms)});
    }
    if (!layout && !has_own_animations && grid.height == 4)
        layout = parse_layout({"down left right up", place}, settings.side());
    if ((!layout || is_lpc) && settings.standing)
        sources.warn(place, "'standing' needs a layout of walks, so it does nothing; remove it");
    if (!layout && !settings.character.value.empty())
        reject(settings.character.place, "'character' needs a layout; add layout = \"rpgmaker\"");
    if (!layout) return sheet;
    const int lines = static_cast<int>(layout->lines.size());
    const bool is_strip = grid.height == 1 && !layout->is_by_column && grid.width % lines == 0;
    const GridReader reader{sheet, settings, *layout,
                            is_strip ? Size{grid.width / lines, lines} : grid};
    if (is_lpc) {
        reader.read_lpc();
    } else {
        reader.read_lines();
    }
    return sheet;
}

}  // namespace lintel
