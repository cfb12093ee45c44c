#include "sim/maps/travel_passage.hpp"

namespace lintel {

Passage first_passage(const Content& content, std::optional<Spot> spawn) {
    const auto map = static_cast<std::uint32_t>(content.start_map);
    return {Passage::Kind::start, map, Progress(content, content.maps[map].hero.def.health), spawn};
}

}  // namespace lintel
