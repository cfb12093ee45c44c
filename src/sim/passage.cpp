#include "sim/passage.hpp"

namespace lintel {

Passage first_passage(const Content& content, std::optional<Spot> spawn) {
    const auto map = static_cast<std::uint32_t>(content.start_map);
    return {Passage::Kind::start, map, Progress(content, content.maps[map].hero.def.health), spawn};
}

Passage passage_to(const Content& content, const Bookmark& bookmark) {
    Passage passage{Passage::Kind::resume, bookmark.place.map, bookmark.progress};
    passage.tick = passage.clock = bookmark.tick;
    passage.hero = {content.maps[content.start_map].hero.def};
    passage.hero.position = FixedPoint::pixels(bookmark.place.foot);
    passage.hero.z = bookmark.place.z;
    passage.hero.health = bookmark.health;
    if (bookmark.sprite != SpriteId::invisible) passage.hero.sprite = bookmark.sprite;
    passage.interlude.destination = bookmark.place;
    return passage;
}

}  // namespace lintel
