#include "render/scene/compose.hpp"

namespace lintel {
namespace {

constexpr int deepest_fade = 168;

Rect picture_of(const Atlas& atlas, const Blit& blit) {
    return atlas[blit.picture].bounds.moved(blit.anchor);
}

}  // namespace

void Revealer::reveal(const World& world, Rect view, std::span<const Upright> sorted,
                      DrawList& list) {
    const Atlas& atlas = world.content().atlas;
    const auto thing = std::ranges::find_if(sorted, [&](const Upright& at) {
        return at.source == Source::actor && at.index == world.actors.hero_index(0);
    });
    const auto blit = std::ranges::find_if(list.blits, [&](const Blit& at) {
        return thing != sorted.end() && at.picture == thing->picture &&
               at.anchor == thing->anchor - view.corner();
    });
    const auto hero = static_cast<std::size_t>(blit - list.blits.begin());
    const Presentation& presentation = world.content().presentation;
    const Rect figure =
        blit == list.blits.end() ? Rect{} : picture_rect(world, *thing).moved(-view.corner());
    if (presentation.fades_roofs) fade_cover(atlas, hero, figure, list);
    if (!presentation.shows_silhouette || blit == list.blits.end() || thing->tint != Tint::none)
        return;

    const auto belongs_to_hero = [&](const Blit& later) {
        return std::any_of(thing, sorted.end(), [&](const Upright& at) {
            return at.source != Source::scenery && at.foot == thing->foot &&
                   at.picture == later.picture && at.anchor - view.corner() == later.anchor;
        });
    };
    // Particles and drawings pass over him without hiding him.
    const bool is_hidden =
        std::any_of(blit + 1, list.blits.end(),
                    [&](const Blit& later) {
                        return later.colour_effect.fade == 0 && !later.colour_effect.is_mark &&
                               picture_of(atlas, later).overlaps(figure) && !belongs_to_hero(later);
                    }) ||
        (!list.world_marks.empty() && std::any_of(thing + 1, sorted.end(), [&](const Upright& at) {
            return at.is_mark && at.is_object() && at.foot != thing->foot &&
                   picture_rect(world, at).moved(-view.corner()).overlaps(figure);
        }));
    if (!is_hidden) return;
    list.blits.push_back({blit->picture, blit->anchor, {Tint::silhouette, thing->is_mark}});
    if (thing->is_mark) list.world_marks.push_back(mark_in_view(world, *thing, view));
}

// A roof is all the cover that touches what is over him. It fades as he goes further under, so that
// there is no state to keep.
void Revealer::fade_cover(const Atlas& atlas, std::size_t hero, Rect figure, DrawList& list) {
    cover_.clear();
    pictures_.clear();
    reached_.clear();
    Rect hidden;
    for (std::uint32_t at = 0; at < list.blits.size(); ++at) {
        Blit& blit = list.blits[at];
        if (std::exchange(blit.colour_effect.fade, 0) != could_fade) continue;
        const Rect picture = picture_of(atlas, blit);
        if (at > hero && picture.overlaps(figure)) {
            hidden = hidden.united(picture.clipped(figure));
            reached_.push_back(static_cast<std::uint32_t>(cover_.size()));
        }
        cover_.push_back(at);
        pictures_.push_back(picture);
    }
    if (hidden.empty()) return;

    const auto fade = static_cast<std::uint8_t>(
        std::max<std::int64_t>(deepest_fade * area(hidden.size()) / area(figure.size()), 1));
    constexpr int bucket_shift = 5;
    index_.rebuild(pictures_, bucket_shift);
    for (const std::uint32_t member : reached_)
        list.blits[cover_[member]].colour_effect.fade = fade;
    while (!reached_.empty()) {
        const Rect around = pictures_[reached_.back()].grown(1);
        reached_.pop_back();
        index_.near(around, [&](std::uint32_t other) {
            if (pictures_[other].overlaps(around) &&
                std::exchange(list.blits[cover_[other]].colour_effect.fade, fade) == 0)
                reached_.push_back(other);
        });
    }
}

}  // namespace lintel
