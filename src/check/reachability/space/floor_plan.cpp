#include "check/reachability/space/floor_plan.hpp"

#include <algorithm>

namespace lintel::check {
namespace {

/// Goes down the rows, and lets each piece grow for as long as its row stays the same.
class Sweep {
public:
    Sweep(Interned<Tags>& tags, Budget& pieces) : tags_(tags), budget_(pieces) {}

    void begin_band(int y, const std::vector<Rect>& spans, const std::vector<TaggedRect>& marks) {
        edges_.clear();
        for (const Rect span : spans) add_edges({span, {}});
        for (const TaggedRect& mark : marks) add_edges(mark);
        std::sort(edges_.begin(), edges_.end(),
                  [](const Edge& a, const Edge& b) { return a.x < b.x; });
        find_runs();
        for (const Run& run : above_) plan.pieces[run.piece].feet.bottom = y;
        join_runs(y);
        std::swap(above_, runs_);
    }

    FloorPlan plan;

private:
    struct Edge {
        int x = 0;
        Tag tag;
        bool opens = false;
    };
    struct Run {
        int left = 0;
        int right = 0;
        std::uint32_t tags = 0;
        std::uint32_t piece = 0;
    };

    void add_edges(const TaggedRect& mark) {
        edges_.push_back({mark.feet.left, mark.tag, true});
        edges_.push_back({mark.feet.right, mark.tag, false});
    }

    void find_runs() {
        runs_.clear();
        for (std::size_t at = 0; at < edges_.size(); ++at) {
            const Edge& edge = edges_[at];
            const auto place = std::lower_bound(active_.begin(), active_.end(), edge.tag);
            if (edge.opens) {
                active_.insert(place, edge.tag);
            } else {
                active_.erase(place);
            }
            if (at + 1 < edges_.size() && edges_[at + 1].x > edge.x)
                add_run(edge.x, edges_[at + 1].x);
        }
    }

    void add_run(int left, int right) {
        if (active_.empty() || active_.front().kind != Tag::Kind::fits) return;
        own_.clear();
        for (const Tag tag : active_) {
            if (tag.kind == Tag::Kind::fixture) return;
            if (tag.kind != Tag::Kind::fits && (own_.empty() || own_.back() != tag))
                own_.push_back(tag);
        }
        const std::uint32_t tags = tags_.id_of(own_);
        if (!runs_.empty() && runs_.back().right == left && runs_.back().tags == tags) {
            runs_.back().right = right;
        } else {
            runs_.push_back({left, right, tags});
        }
    }

    void join_runs(int y) {
        const auto first_new = static_cast<std::uint32_t>(plan.pieces.size());
        auto over = above_.begin();
        const Run* before = nullptr;
        for (Run& run : runs_) {
            while (over != above_.end() && over->right <= run.left) ++over;
            if (over != above_.end() && over->left == run.left && over->right == run.right &&
                over->tags == run.tags) {
                run.piece = over->piece;
            } else {
                budget_.spend(1);
                run.piece = static_cast<std::uint32_t>(plan.pieces.size());
                plan.pieces.push_back({{run.left, y, run.right, y + 1}, run.tags});
                for (auto at = over; at != above_.end() && at->left < run.right; ++at)
                    plan.joints.push_back({at->piece, run.piece, Facing::down});
            }
            if (before != nullptr && before->right == run.left &&
                std::max(before->piece, run.piece) >= first_new)
                plan.joints.push_back({before->piece, run.piece, Facing::right});
            before = &run;
        }
    }

    Interned<Tags>& tags_;
    Budget& budget_;
    std::vector<Edge> edges_;
    Tags active_;
    Tags own_;
    std::vector<Run> runs_;
    std::vector<Run> above_;
};

}  // namespace

const Piece* FloorPlan::at(Point foot) const {
    const Piece* found = nullptr;
    for_each_in(Rect::pixel(foot), [&](const Piece& piece) { found = &piece; });
    return found;
}

FloorPlan plan_floor(const WallMask& walls, Rect footing, Rect domain,
                     std::vector<TaggedRect> marks, Interned<Tags>& tags, Budget& steps,
                     Budget& pieces) {
    for (TaggedRect& mark : marks) mark.feet = mark.feet.clipped(domain);
    std::erase_if(marks, [](const TaggedRect& mark) { return mark.feet.empty(); });
    std::sort(marks.begin(), marks.end(),
              [](const TaggedRect& a, const TaggedRect& b) { return a.feet.top < b.feet.top; });

    Sweep sweep(tags, pieces);
    std::vector<Rect> spans;
    std::vector<Rect> spans_above;
    std::vector<TaggedRect> active;
    auto next = marks.begin();
    const Rect bounds = walls.bounds();
    for (int y = domain.top; y < domain.bottom; ++y) {
        walls.open_spans({bounds.left, y + footing.top, bounds.right, y + footing.bottom},
                         footing.width(), spans);
        for (Rect& span : spans)
            span = {span.left - footing.left, 0, span.right - footing.right + 1, 1};
        bool has_changed =
            std::erase_if(active, [&](const TaggedRect& at) { return at.feet.bottom == y; }) > 0;
        for (; next != marks.end() && next->feet.top == y; ++next, has_changed = true)
            active.push_back(*next);
        steps.spend(bounds.width() / 16 + 10 * std::ssize(spans) + std::ssize(active) + 1);
        if (!has_changed && spans == spans_above) continue;
        steps.spend(40 * (std::ssize(spans) + std::ssize(active)));
        sweep.begin_band(y, spans, active);
        std::swap(spans, spans_above);
    }
    sweep.begin_band(domain.bottom, {}, {});

    std::vector<Rect> areas;
    areas.reserve(sweep.plan.pieces.size());
    for (const Piece& piece : sweep.plan.pieces) areas.push_back(piece.feet);
    constexpr int bucket_shift = 6;
    sweep.plan.index.rebuild(areas, bucket_shift);
    return std::move(sweep.plan);
}

}  // namespace lintel::check
