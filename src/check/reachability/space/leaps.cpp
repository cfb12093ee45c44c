#include "check/reachability/space/leaps.hpp"

#include <utility>
#include "sim/actor.hpp"

namespace lintel::check {
namespace {

int steps_between(Rect a, Rect b) {
    return 1 + std::max({a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom});
}

class Leaper {
public:
    Leaper(const Leaps& leaps, const FloorPlan& plan, const std::vector<Region>& regions,
           Budget& steps)
        : leaps_(leaps),
          plan_(plan),
          regions_(regions),
          steps_(steps),
          next_(plan.pieces.size()),
          seen_(2 * plan.pieces.size(), no_region) {
        for (const Joint& joint : plan.joints) {
            link(joint.first, joint.second, joint.way);
            link(joint.second, joint.first, opposite(joint.way));
        }
    }

    void leap_from(std::uint32_t start, const std::function<void(const RegionEdge&)>& add) {
        const Region& origin = region_of(start);
        if (origin.hazard != Hazard::none && !origin.has_platform) return;
        const Piece& source = plan_.pieces[start];
        waiting_.assign(1, {start, no_region});
        while (!waiting_.empty()) {
            const auto [piece, over] = waiting_.back();
            waiting_.pop_back();
            steps_.spend(4 * std::ssize(next_[piece]));
            for (const std::uint32_t next : next_[piece]) {
                const Piece& ahead = plan_.pieces[next];
                const auto kind = leaps_.least_for(steps_between(source.feet, ahead.feet),
                                                   region_of(piece).hazard);
                if (!kind) continue;
                const Region& region = region_of(next);
                const bool is_landing = region.hazard == Hazard::none ||
                                        region.hazard == Hazard::swim || region.has_platform;
                if (piece != start && is_landing)
                    add({source.region, ahead.region, *kind, 0, over});
                const RegionId crossed =
                    over == no_region && region.has_barrier ? ahead.region : over;
                std::uint32_t& seen = seen_[2 * next + (crossed == no_region ? 0 : 1)];
                if (region.hazard != Hazard::none && std::exchange(seen, start) != start)
                    waiting_.emplace_back(next, crossed);
            }
        }
    }

private:
    const Region& region_of(std::uint32_t piece) const {
        return regions_[plan_.pieces[piece].region];
    }

    void link(std::uint32_t from, std::uint32_t to, Facing way) {
        const Region& one = region_of(from);
        const Region& other = region_of(to);
        const bool is_refused = ((one.refuses | other.refuses) >> static_cast<int>(way) & 1) != 0;
        if (!is_refused && (one.hazard != Hazard::none || other.hazard != Hazard::none))
            next_[from].push_back(to);
    }

    const Leaps& leaps_;
    const FloorPlan& plan_;
    const std::vector<Region>& regions_;
    Budget& steps_;
    std::vector<std::vector<std::uint32_t>> next_;
    /// The last start from which each piece was met: with no barrier crossed, and with one.
    std::vector<std::uint32_t> seen_;
    std::vector<std::pair<std::uint32_t, RegionId>> waiting_;
};

}  // namespace

Leaps::Leaps(const Content& content) {
    const Rules& rules = content.rules;
    constexpr int longest_flight = 4096;
    const int ticks = ticks_in_air(rules, rules.jump.launch, longest_flight);
    Fixed boost = Fixed::pixels(1);
    for (const Item& item : content.items) {
        if (item.use == Use::boost) boost = std::max(boost, item.speed);
    }
    Fixed pace;
    for (const Map& map : content.maps) {
        for (const TerrainKind& kind : map.terrain.kinds) {
            if (kind.ground.hazard == Hazard::fall) pace = std::max(pace, kind.ground.speed);
        }
    }
    const auto pixels = [](Fixed speed, std::int64_t time) {
        return static_cast<int>(
            std::min<std::int64_t>(speed.raw * time / Fixed::one + 1, farthest_pixel));
    };
    scramble_ = pixels(rules.speed * pace, rules.fall.grip);
    jump_ = pixels(rules.speed, ticks);
    boosted_ = pixels(rules.speed * boost, ticks);
}

std::optional<RegionEdge::Kind> Leaps::least_for(int distance, Hazard last) const {
    // A diagonal step passes between two corners unharmed.
    const int extra = last == Hazard::fall || last == Hazard::none ? scramble_ : 0;
    if (distance <= std::max(extra, 1)) return RegionEdge::Kind::scramble;
    if (distance <= jump_ + extra) return RegionEdge::Kind::jump;
    if (distance <= boosted_ + extra) return RegionEdge::Kind::boosted_jump;
    return std::nullopt;
}

void Leaps::find(const FloorPlan& plan, const std::vector<Region>& regions, Budget& steps,
                 const std::function<void(const RegionEdge&)>& add) const {
    Leaper leaper(*this, plan, regions, steps);
    for (std::uint32_t piece = 0; piece < plan.pieces.size(); ++piece) leaper.leap_from(piece, add);
}

}  // namespace lintel::check
