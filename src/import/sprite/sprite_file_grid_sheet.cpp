#include "import/sprite/sprite_file_grid_sheet.hpp"

#include "content/limits.hpp"
#include "import/sprite/cook_sprite.hpp"

namespace lintel {
namespace {

constexpr std::array<Facing, 4> row_facings{Facing::down, Facing::left, Facing::right, Facing::up};

void add_row_animations(int columns, doc::SpriteSheet& sheet) {
    int first = 0;
    for (const Facing facing : row_facings) {
        sheet.animations[animation_name(Pose::idle, facing)] = {first};
        // Starting after the standing pose shows a step on the very first tick.
        std::vector<int>& walk = sheet.animations[animation_name(Pose::walk, facing)];
        for (int column = 1; column <= columns; ++column) walk.push_back(first + column % columns);
        first += columns;
    }
}

}  // namespace

doc::SpriteSheet cut_grid(const Image& image, const SpriteSettings& settings) {
    const Place& place = settings.image.place;
    const Size frame = settings.frame.value_or(image.size);
    const Size grid{image.size.width / frame.width, image.size.height / frame.height};
    if (area(grid) == 0 || area(grid) > limits::sprite_frames) {
        reject(place,
               "image {} is {}x{}, which holds {} frames of {}x{}; set 'frame' so that it holds 1 "
               "to {}",
               in_quotes(settings.image.value), image.size.width, image.size.height, area(grid),
               frame.width, frame.height, limits::sprite_frames);
    }

    doc::SpriteSheet sheet{.place = place};
    for (int index = 0; index < area(grid); ++index) {
        const Rect cell = Rect::at({index % grid.width, index / grid.width}, {1, 1});
        sheet.frames.push_back({image.cropped(pixels_of(cell, frame)), settings.frame_ms});
    }
    if (settings.animations.empty() && grid.height == std::ssize(row_facings))
        add_row_animations(grid.width, sheet);
    return sheet;
}

}  // namespace lintel
