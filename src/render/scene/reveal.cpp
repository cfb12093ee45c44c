#include "render/scene/compose.hpp"

namespace lintel {
namespace {

constexpr int deepest_fade = 168;

Rect picture_of(const Atlas& atlas, const Blit& blit) {
    return atlas[blit.picture].bounds.moved(blit.anchor);
}

/// Where a hero is among the uprights and the blits.
struct Figure {
    std::span<const Upright> from_him;  ///< His upright, and all after it.
    std::size_t blit = 0;
    Rect area;
};

std::optional<Figure> figure_of(const World& world, const Player& player, Rect view,
                                std::span<const Upright> sorted, const DrawList& list) {
    const auto thing = std::ranges::find_if(sorted, [&](const Upright& at) {
        return at.source == Source::actor && at.index == world.hero_index(player);
    });
    if (thing == sorted.end()) return std::nullopt;
    const auto blit = std::ranges::find_if(list.blits, [&](const Blit& at) {
        return at.picture == thing->picture && at.anchor == thing->anchor - view.corner();
    });
    if (blit == list.blits.end()) return std::nullopt;
    return Figure{{thing, sorted.end()},
                  static_cast<std::size_t>(blit - list.blits.begin()),
                  picture_rect(world, *thing).moved(-view.corner())};
}

void add_silhouette_if_hidden(const World& world, const Figure& hero, Rect view, DrawList& list) {
    const Atlas& atlas = world.content().atlas;
    const std::span<const Upright> sorted = hero.from_him;
    const auto thing = sorted.begin();
    const auto blit = list.blits.begin() + static_cast<std::ptrdiff_t>(hero.blit);
    const Rect figure = hero.area;
    if (thing->tint != Tint::none) return;
    const auto is_of_a_hero = [&](const Upright& at) {
        return (at.source == Source::actor || at.source == Source::attachment) &&
               world.actors.peek(at.index).kind == ActorKind::hero;
    };
    const auto belongs_to_hero = [&](const Blit& later) {
        return std::any_of(thing, sorted.end(), [&](const Upright& at) {
            return at.source != Source::scenery && (at.foot == thing->foot || is_of_a_hero(at)) &&
                   at.picture == later.picture && at.anchor - view.corner() == later.anchor;
        });
    };
    // Particles and drawings pass over him without hiding him.
    const bool is_hidden =
        std::any_of(blit + 1, list.blits.end(),
                    [&](const Blit& later) {
                        return later.colour_effect.fade == 0 && !later.colour_effect.is_mark &&
                               later.colour_effect.tint != Tint::silhouette &&
                               picture_of(atlas, later).overlaps(figure) && !belongs_to_hero(later);
                    }) ||
        (!list.world_marks.empty() && std::any_of(thing + 1, sorted.end(), [&](const Upright& at) {
            return at.is_mark && at.is_object() && at.foot != thing->foot && !is_of_a_hero(at) &&
                   picture_rect(world, at).moved(-view.corner()).overlaps(figure);
        }));
    if (!is_hidden) return;
    list.blits.push_back({blit->picture, blit->anchor, {Tint::silhouette, thing->is_mark}});
    if (thing->is_mark) list.world_marks.push_back(mark_in_view(world, *thing, view));
}

}  // namespace

void Revealer::reveal(const World& world, Rect view, std::span<const Upright> sorted,
                      DrawList& list) {
    const Presentation& presentation = world.content().presentation;
    std::array<std::optional<Figure>, max_players> heroes;
    for (const Player& player : world.party())
        heroes[player.number] = figure_of(world, player, view, sorted, list);
    if (presentation.fades_roofs) find_cover(world.content().atlas, list);
    for (const std::optional<Figure>& hero : heroes) {
        if (hero && presentation.fades_roofs) fade_cover(hero->blit, hero->area, list);
    }
    for (const std::optional<Figure>& hero : heroes) {
        if (hero && presentation.shows_silhouette)
            add_silhouette_if_hidden(world, *hero, view, list);
    }
}

void Revealer::find_cover(const Atlas& atlas, DrawList& list) {
    cover_.clear();
    pictures_.clear();
    for (std::uint32_t at = 0; at < list.blits.size(); ++at) {
        Blit& blit = list.blits[at];
        if (std::exchange(blit.colour_effect.fade, 0) != could_fade) continue;
        cover_.push_back(at);
        pictures_.push_back(picture_of(atlas, blit));
    }
}

// A roof is all the cover that touches what is over him. It fades as he goes further under, so that
// there is no state to keep. Over several heroes, it fades as for the one who is furthest.
void Revealer::fade_cover(std::size_t hero, Rect figure, DrawList& list) {
    reached_.clear();
    Rect hidden;
    for (std::uint32_t member = 0; member < cover_.size(); ++member) {
        if (cover_[member] <= hero || !pictures_[member].overlaps(figure)) continue;
        hidden = hidden.united(pictures_[member].clipped(figure));
        reached_.push_back(member);
    }
    if (hidden.empty()) return;

    const auto fade = static_cast<std::uint16_t>(
        std::max<std::int64_t>(deepest_fade * area(hidden.size()) / area(figure.size()), 1));
    constexpr int bucket_shift = 5;
    index_.rebuild(pictures_, bucket_shift);
    const auto deepens = [&](std::uint32_t member) {
        std::uint16_t& own = list.blits[cover_[member]].colour_effect.fade;
        return std::exchange(own, std::max(own, fade)) < fade;
    };
    std::ranges::for_each(reached_, deepens);
    while (!reached_.empty()) {
        const Rect around = pictures_[reached_.back()].grown(1);
        reached_.pop_back();
        index_.near(around, [&](std::uint32_t other) {
            if (pictures_[other].overlaps(around) && deepens(other)) reached_.push_back(other);
        });
    }
}

}  // namespace lintel
