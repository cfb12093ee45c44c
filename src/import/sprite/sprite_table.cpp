#include "import/sprite/sprite_table.hpp"

#include "import/image/read_image.hpp"
#include "import/sprite/animation_names.hpp"
#include "import/sprite/boxes.hpp"
#include "import/sprite/grid.hpp"
#include "import/sprite/layout.hpp"
#include "import/sprite/sprite_file.hpp"
#include "import/sprite/sprite_scale.hpp"

namespace lintel {
namespace {

/// The one facing that a pose lacks. With fewer views than that, it was not meant to turn. A side
/// may be the other's mirror, and an animation with no facing serves for all.
std::optional<Facing> missing_facing(const doc::SpriteSheet& sheet, std::string_view pose) {
    const auto has = [&](std::optional<Facing> facing) {
        return sheet.animations.contains(animation_name(pose, facing));
    };
    std::vector<Facing> missing;
    if (!has(Facing::down)) missing.push_back(Facing::down);
    if (!has(Facing::up)) missing.push_back(Facing::up);
    if (!has(Facing::left) && !has(Facing::right)) missing.push_back(Facing::right);
    return missing.size() == 1 && !has(std::nullopt) ? std::optional(missing[0]) : std::nullopt;
}

/// Advises of animations whose names nearly are a pose's, and of poses that lack a facing.
void note_animation_gaps(Sources& sources, const doc::SpriteSheet& sheet, std::string_view name) {
    std::vector<std::string> absent;
    for (const std::string_view pose : pose_names)
        std::ranges::copy(names_in_all_facings(pose), std::back_inserter(absent));
    std::erase_if(absent, [&](const std::string& one) { return sheet.animations.contains(one); });
    std::set<std::string> played;
    for (const auto& [key, animation] : sheet.animations) {
        if (!pose_named_by(key)) continue;
        played.insert(key);
        played.insert(animation.former_names.begin(), animation.former_names.end());
    }
    if (played.empty() && !sheet.animations.empty()) {
        sources.warn(sheet.place,
                     "no animation of {} names a pose, so only its first frame is shown; use names "
                     "such as 'idle' or 'walk_down', or choose one with animations.idle = \"{}\"",
                     in_quotes(name), sheet.animations.begin()->first);
    }
    for (const auto& [key, animation] : sheet.animations) {
        if (played.contains(key) || animation.typed_name.empty() || !animation.former_names.empty())
            continue;
        const std::string hint = did_you_mean(key, {absent.begin(), absent.end()});
        // "talk" and "attack_2" are near a pose, but are usual names for a script to play.
        if (hint.empty() || key.starts_with("talk") || (key.back() >= '0' && key.back() <= '9'))
            continue;
        sources.report(sheet.place.says("animation {}{} of {} names no pose; correct it, unless it "
                                        "is for a script",
                                        in_quotes(key), hint, in_quotes(name)),
                       Severity::advice);
    }
    for (const std::string_view pose : pose_names) {
        const std::optional<Facing> facing = missing_facing(sheet, pose);
        if (!facing) continue;
        sources.report(sheet.place.says("animation {} of {} is missing, though its other facings "
                                        "are there, so another is shown; add it",
                                        in_quotes(animation_name(pose, facing)), in_quotes(name)),
                       Severity::advice);
    }
}

/// The frames of a file, with the animations that the file or the layout gives them.
doc::SpriteSheet read_frames(Sources& sources, const SpriteSettings& settings) {
    const std::string& name = settings.image.value;
    const SourceLocation& place = settings.image.place;
    const bool has_lists = !settings.animations.empty();
    if (!has_frames(name))
        return cut_grid(sources, *read_image(sources, name, place), settings, has_lists);
    doc::SpriteSheet sheet = read_sprite_sheet(sources, sources.locate("sprite file", name, place));
    const Image& first = sheet.frames.front().image;
    // Some artists lay a whole grid out on one canvas.
    const bool has_layout = !settings.layout.value.empty();
    const bool has_other_size = settings.frame.value_or(first.size) != first.size;
    if (has_other_size || (has_layout && sheet.frames.size() == 1)) {
        if (sheet.frames.size() > 1 || !sheet.animations.empty() || sheet.foot ||
            !sheet.box_slices.empty()) {
            sources.warn(place,
                         "'{0}' cuts up the first frame of {1}, so its other frames, tags and "
                         "slices are not used; remove '{0}' to use them",
                         has_other_size ? "frame" : "layout", in_quotes(name));
        }
        return cut_grid(sources, first, settings, has_lists);
    }
    if (settings.margin > 0 || settings.spacing > 0 || settings.standing) {
        sources.warn(place,
                     "{} is no grid, so 'margin', 'spacing' and 'standing' do nothing; remove them",
                     in_quotes(name));
    }
    if (settings.frame_ms && !sheet.is_atlas) {
        sources.warn(place, "{} has its own durations, so 'frame_ms' does nothing; remove it",
                     in_quotes(name));
    } else if (settings.frame_ms) {
        for (doc::SpriteFrame& frame : sheet.frames) frame.duration_ms = *settings.frame_ms;
    }
    add_plain_names(sources, sheet, settings.character, settings.side());
    if (has_layout) share_among_facings(sheet, settings.layout, settings.side());
    return sheet;
}

/// The animations that a typed name means: one, or one for each facing. Rejects a name with none.
std::vector<std::string> animations_called(const doc::SpriteSheet& sheet,
                                           const doc::Property& typed,
                                           const SpriteSettings& settings) {
    for (const std::string& key :
         {animation_key(typed.value), AnimationName(typed.value, settings.side()).key()}) {
        std::vector<std::string> found;
        for (const std::string& name : names_in_all_facings(key)) {
            if (sheet.animations.contains(name)) found.push_back(name);
        }
        if (!found.empty()) return found;
    }
    std::vector<std::string_view> known;
    known.reserve(sheet.animations.size());
    for (const auto& [name, animation] : sheet.animations) known.push_back(name);
    reject(typed.place,
           "{} has no tag, animation or frame called {}{}; `lintel render --poses` shows what it "
           "has",
           in_quotes(settings.image.value), in_quotes(typed.value),
           did_you_mean(typed.value, known));
}

/// Makes the animations of a table, each from the sheet as its file has it.
class StatedAnimations {
public:
    StatedAnimations(const doc::SpriteSheet& sheet, const SpriteSettings& settings)
        : sheet_(sheet), settings_(settings) {
        for (int frame = 0; frame < std::ssize(sheet.frames); ++frame) {
            const std::string& name = sheet.frames[frame].name;
            if (!name.empty()) frames_by_name_.emplace(name, frame);
        }
        for (const auto& [name, entry] : settings.animations) add(name, entry);
    }

    std::map<std::string, doc::Animation> take() { return std::move(made_); }

private:
    void add(const std::string& name, const SpriteSettings::Entry<std::vector<int>>& entry) {
        const std::vector<int> frames =
            entry.value.empty() ? named_frames(entry.given) : entry.value;
        if (frames.empty()) return add_copies(name, entry.given);
        const int last = std::ranges::max(frames);
        if (last >= std::ssize(sheet_.frames)) {
            reject(
                entry.given.place,
                "animation {} shows frame {}, but image {} has only frames 0 to {}; mend the list",
                in_quotes(name), last, in_quotes(settings_.image.value), sheet_.frames.size() - 1);
        }
        const std::string key = animation_key(name);
        made_[key] = {.frames = frames, .typed_name = name};
        const std::string plain = AnimationName(name, settings_.side()).key();
        if (!plain.empty()) made_.try_emplace(plain, doc::Animation{frames, 0, false, name, {key}});
    }

    /// Empty unless all the names are those of frames.
    std::vector<int> named_frames(const doc::Property& given) const {
        std::vector<int> frames;
        for (const std::string_view name : split(given.value, ",")) {
            const auto found = frames_by_name_.find(trim(name));
            if (found == frames_by_name_.end()) return {};
            frames.push_back(found->second);
        }
        return frames;
    }

    /// `walk = "run"` takes each facing of `run`, and `walk_up = "run"` takes one.
    void add_copies(const std::string& name, const doc::Property& tag) {
        const std::string key = AnimationName(name, settings_.side()).key();
        const std::optional<Facing> facing = facing_of(key);
        const std::vector<std::string> sources = animations_called(sheet_, tag, settings_);
        const bool is_one = facing || facing_of(AnimationName(tag.value, settings_.side()).key());
        for (const std::string& source : sources) {
            if (!is_one) {
                made_.try_emplace(animation_name(key, facing_of(source)), copy_of(sheet_, source));
            } else if (source == sources.front() || facing_of(source) == facing) {
                made_[key] = copy_of(sheet_, source);
            }
        }
    }

    const doc::SpriteSheet& sheet_;
    const SpriteSettings& settings_;
    std::map<std::string_view, int> frames_by_name_;
    std::map<std::string, doc::Animation> made_;
};

void add_stated_animations(const SpriteSettings& settings, doc::SpriteSheet& sheet) {
    std::map<std::string, doc::Animation> stated = StatedAnimations(sheet, settings).take();
    // A pose with no facing replaces all its facings, except that a list leaves a tag of the file.
    for (const auto& [name, entry] : settings.animations) {
        for (const std::string& other : names_in_all_facings(animation_key(name))) {
            const auto found = sheet.animations.find(other);
            if (found == sheet.animations.end()) continue;
            const doc::Animation& old = found->second;
            const bool is_tag =
                !sheet.is_atlas && !old.typed_name.empty() && old.former_names.empty();
            if (entry.value.empty() || !is_tag) sheet.animations.erase(found);
        }
    }
    stated.merge(sheet.animations);
    sheet.animations = std::move(stated);
}

void set_repeats(const SpriteSettings& settings, doc::SpriteSheet& sheet) {
    // A pose sorts before its facings, which so win.
    for (const auto& [name, entry] : settings.repeats) {
        const auto named = animations_called(sheet, {name, entry.given.place}, settings);
        const auto is_named = [&](const std::string& key) {
            return std::ranges::count(named, key) > 0;
        };
        for (auto& [key, animation] : sheet.animations) {
            if (is_named(key) || std::ranges::any_of(animation.former_names, is_named))
                animation.repeats = entry.value;
        }
    }
}

/// Warns of a tag's repeat count on a walk.
void note_walks_that_end(Sources& sources, const doc::SpriteSheet& sheet) {
    for (const auto& [name, animation] : sheet.animations) {
        if (pose_named_by(name) != Pose::walk || animation.repeats == 0) continue;
        sources.warn(sheet.place,
                     "tag {} has a repeat count of {}, so the walk stops on its last frame; "
                     "clear its Repeat box, or set repeat.walk = 0 under [sprites.NAME]",
                     in_quotes(animation.typed_name), animation.repeats);
    }
}

/// How many rows at the bottom are empty in every standing and walking frame.
int rows_under_feet(const doc::SpriteSheet& sheet) {
    std::set<int> walking;
    for (const auto& [name, animation] : sheet.animations) {
        if (pose_named_by(name) == Pose::idle || pose_named_by(name) == Pose::walk)
            walking.insert(animation.frames.begin(), animation.frames.end());
    }
    std::optional<int> gap;
    for (const int frame : walking) {
        const Image& image = sheet.frames[frame].image;
        const auto ink = std::find_if(image.pixels.rbegin(), image.pixels.rend(), alpha_of);
        if (ink == image.pixels.rend()) continue;
        const auto rows = static_cast<int>((ink - image.pixels.rbegin()) / image.size.width);
        gap = std::min(gap.value_or(rows), rows);
    }
    return gap.value_or(0);
}

void stand_on_ink(doc::SpriteSheet& sheet) {
    const int gap = rows_under_feet(sheet);
    for (doc::SpriteFrame& frame : sheet.frames) {
        const Size size = frame.image.size;
        if (!frame.foot) frame.foot = {size.width / 2, size.height - gap};
    }
}

/// Advises of a walker in the middle of a large canvas, who would float above his collision box.
void note_floating(Sources& sources, const doc::SpriteSheet& sheet, std::string_view name) {
    constexpr int least_gap = 8;
    const doc::SpriteFrame& first = sheet.frames.front();
    const bool walks = std::ranges::any_of(sheet.animations, [](const auto& entry) {
        return pose_named_by(entry.first) == Pose::walk &&
               lower(entry.second.typed_name).find("fly") == std::string::npos;
    });
    if (sheet.foot || first.foot || !walks) return;
    const int gap = rows_under_feet(sheet);
    if (gap < least_gap) return;
    const Size size = first.image.size;
    sources.report(sheet.place.says("{} has {} empty rows under its feet, so it floats; set foot = "
                                    "[{}, {}] under [sprites.NAME], or [{}, {}] if it should float",
                                    in_quotes(name), gap, size.width / 2, size.height - gap,
                                    size.width / 2, size.height),
                   Severity::advice);
}

/// Whether it has a walk of its own and no facings, as a creature that is drawn from the side has.
bool is_side_view(const doc::SpriteSheet& sheet) {
    const auto walk = sheet.animations.find("walk");
    const auto idle = sheet.animations.find("idle");
    const auto turns = [](auto& entry) {
        return pose_named_by(entry.first) && facing_of(entry.first);
    };
    return walk != sheet.animations.end() && std::ranges::none_of(sheet.animations, turns) &&
           (idle == sheet.animations.end() || idle->second.frames != walk->second.frames);
}

void apply_table(Sources& sources, const SpriteSettings& settings, doc::SpriteSheet& sheet) {
    add_stated_animations(settings, sheet);
    add_pose_synonyms(sheet);
    set_repeats(settings, sheet);
    const auto is_of_walk = [](const auto& entry) {
        return pose_named_by(entry.first) == Pose::walk;
    };
    if (std::ranges::none_of(settings.repeats, is_of_walk)) note_walks_that_end(sources, sheet);
    place_boxes(sources, sheet, settings);
    // Whoever lists an atlas's walk by hand treats it as a plain grid.
    const bool lists_walk = std::ranges::any_of(settings.animations, [](auto& entry) {
        return pose_named_by(entry.first) == Pose::walk && !entry.second.value.empty();
    });
    if (!settings.layout.value.empty() || (sheet.is_atlas && !lists_walk)) stand_on_ink(sheet);
    if (settings.foot) sheet.foot = settings.foot;
    if (settings.box) sheet.box = settings.box;
    sheet.mirrors = settings.mirror.value_or(true);
    if (settings.mirror.value_or(settings.faces || is_side_view(sheet)))
        sheet.looks = settings.side();
}

}  // namespace

doc::SpriteSheet read_described_sheet(Sources& sources, const SpriteSettings& settings) {
    doc::SpriteSheet sheet = read_frames(sources, settings);
    apply_table(sources, settings, sheet);
    note_animation_gaps(sources, sheet, settings.image.value);
    if (sources.wants_advice()) note_floating(sources, sheet, settings.image.value);
    return scaled(sources, std::move(sheet), {settings.scale.value_or(Scale{}.factor)});
}

std::optional<doc::SpriteSheet> read_named_sheet(Sources& sources, const Project& project,
                                                 const std::string& name) {
    const auto own = project.sprites.find(name);
    const auto built_in = built_in_sprites().find(name);
    const bool has_own = own != project.sprites.end();
    if (has_own && (!own->second.image.value.empty() || built_in == built_in_sprites().end()))
        return read_described_sheet(sources, own->second);
    if (built_in == built_in_sprites().end()) return std::nullopt;

    const SpriteSettings& usual = built_in->second;
    const SpriteSettings settings = laid_over(usual, has_own ? own->second : SpriteSettings{});
    doc::SpriteSheet sheet =
        cut_grid(sources, decode_image(sources, built_in_file(usual.image.value), {}), settings,
                 !usual.animations.empty());
    for (const auto& [key, entry] : usual.animations) {
        if (std::ranges::max(entry.value) < std::ssize(sheet.frames))
            sheet.animations.try_emplace(key, doc::Animation{entry.value});
    }
    apply_table(sources, settings, sheet);
    // Text is enlarged as a whole, whichever font it is in.
    const Scale scale = name == "font" ? Scale{} : project.rules.scale;
    return scaled(sources, std::move(sheet), {settings.scale.value_or(scale.factor)});
}

std::vector<std::string_view> sprite_names_of(const Project& project) {
    std::vector<std::string_view> known;
    for (const auto* table : {&project.sprites, &built_in_sprites()}) {
        for (const auto& [name, settings] : *table) known.emplace_back(name);
    }
    return known;
}

}  // namespace lintel
