#include "content/pack/layout.hpp"

namespace lintel {

void PackLayout::pictures() {
    Atlas& atlas = content_.atlas;
    std::size_t count = atlas.picture_count();
    archive_.number(count, 1, std::numeric_limits<int>::max());
    for (std::size_t number = 1; number < count; ++number) {
        Picture picture = archive_.is_reading() ? Picture{} : atlas[static_cast<PictureId>(number)];
        std::vector<Pixel> ink(atlas.pixels(picture),
                               atlas.pixels(picture) + area(picture.ink.size()));
        rect(picture.bounds);
        rect(picture.ink);
        archive_.number(picture.coverage, Coverage::empty, Coverage::blended);
        block(ink);
        if (!archive_.is_reading()) continue;
        const Size stored = picture.ink.size();
        archive_.require(
            stored.width >= 0 && stored.height >= 0 && area(stored) == std::ssize(ink) &&
            ink.empty() == (picture.coverage == Coverage::empty) &&
            (picture.coverage == Coverage::opaque || stored.width % Atlas::row_multiple == 0) &&
            picture.bounds.width() >= 0 && picture.bounds.height() >= 0);
        atlas.add_ready_picture(picture, ink);
    }
}

void PackLayout::clips() {
    Atlas& atlas = content_.atlas;
    std::size_t count = atlas.clip_count();
    archive_.number(count, 1, std::numeric_limits<int>::max());
    for (std::size_t number = 1; number < count; ++number) {
        std::vector<ClipFrame> frames;
        if (!archive_.is_reading()) frames = atlas.frames_of(static_cast<ClipId>(number));
        archive_.list(frames, [&](ClipFrame& frame) {
            id(frame.picture);
            archive_.number(frame.duration_ms);
        });
        archive_.require(!frames.empty());
        if (archive_.is_reading()) atlas.add_clip(frames);
    }
}

void PackLayout::sprite(Sprite& sprite) {
    const auto by_facing = [&](std::array<ClipId, 4>& four) {
        for (ClipId& clip : four) id(clip);
    };
    for (auto& pose : sprite.clips) by_facing(pose);
    archive_.list(sprite.animations, [&](auto& animation) {
        archive_.text(animation.first);
        by_facing(animation.second);
    });
    rect(sprite.reach);
    archive_.optional(sprite.box, [&](Size& box) { size(box, limits::thing_side); });
    dictionary(sprite.hit_boxes_by_picture, [&](PictureId& picture, std::vector<Rect>& boxes) {
        id(picture);
        archive_.list(boxes, [&](Rect& box) { rect(box); });
    });
    flags(sprite.has_own_weapon);
}

void PackLayout::sound(Sound& sound) {
    archive_.text(sound.name);
    within(0, std::numeric_limits<int>::max(), sound.frames);
    if (sound.frames == 0) return;
    within(limits::lowest_sound_rate, limits::highest_sound_rate, sound.rate);
    within(1, 2, sound.channels);
    within(0, sound.frames - 1, sound.loop_start);
    within(sound.loop_start + 1, sound.frames, sound.loop_end);
    block(sound.samples);
    archive_.text(sound.ogg);
    archive_.require(std::ssize(sound.samples) ==
                     (sound.ogg.empty() ? std::int64_t{sound.frames} * sound.channels : 0));
}

void PackLayout::language(Language& language) {
    archive_.text(language.code);
    archive_.text(language.name);
    dictionary(language.translations, [&](std::string& from, std::string& to) {
        archive_.text(from);
        archive_.text(to);
    });
    within(0, limits::image_side, language.font.height);
    dictionary(language.font.glyphs, [&](char32_t& letter, Font::Glyph& glyph) {
        archive_.number(letter);
        id(glyph.picture);
        within(0, limits::image_side, glyph.advance);
    });
}

void PackLayout::kit(Kit& kit) {
    ids(kit.blade, kit.shadow, kit.puff, kit.leaves, kit.splash, kit.spark, kit.blast, kit.stubble,
        kit.padlock);
    archive_.list(kit.hearts, [&](PictureId& heart) { id(heart); });
    for (SoundId& cue : kit.sounds) id(cue);
}

}  // namespace lintel
