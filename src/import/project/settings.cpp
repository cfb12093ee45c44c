#include "import/project/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "import/doc/affine.hpp"
#include "import/limits.hpp"

namespace lintel {
namespace {

constexpr int longest_box_side = 256;

/// The value given for one key, read as whichever kind that key takes.
class Value {
public:
    Value(std::string_view key, const doc::Property& given) : key_(key), given_(&given) {}

    const doc::Property& property() const { return *given_; }

    int integer(int low, int high) const {
        return required(parse_int(given_->value, low, high),
                        fmt::format("a whole number from {} to {}", low, high));
    }

    Size size(int longest) const {
        return required(parse_size(given_->value, longest),
                        fmt::format("a size such as \"16x12\", from 1 to {} a side", longest));
    }

    Fixed speed() const {
        constexpr int fastest = 256;
        auto pixels = parse_number(given_->value);
        if (pixels && (*pixels < 0 || *pixels > fastest)) pixels.reset();
        return {doc::round_pixel(
            required(pixels, fmt::format("pixels a tick, from 0 to {}", fastest)) * Fixed::one)};
    }

    std::vector<int> integers(int low, int high, std::string_view wanted) const {
        std::vector<int> numbers;
        for (const std::string_view item : split(given_->value, ", []")) {
            numbers.push_back(required(parse_int(item, low, high), wanted));
        }
        if (numbers.empty()) refuse(wanted);
        return numbers;
    }

    Point point() const {
        constexpr std::string_view wanted = "a point such as [8, 16]";
        const std::vector<int> numbers = integers(-limits::image_side, limits::image_side, wanted);
        if (numbers.size() != 2) refuse(wanted);
        return {numbers[0], numbers[1]};
    }

    template <typename Enum = int>
    Enum choice(std::initializer_list<std::string_view> options) const {
        const auto* found = std::find(options.begin(), options.end(), lower(trim(given_->value)));
        if (found == options.end())
            refuse(fmt::format("a supported value: {}", fmt::join(options, ", ")));
        return static_cast<Enum>(found - options.begin());
    }

private:
    [[noreturn]] void refuse(std::string_view wanted) const {
        reject(given_->place, "setting '{}' is {}; make it {}", key_, in_quotes(given_->value),
               wanted);
    }

    template <typename T>
    T required(std::optional<T> value, std::string_view wanted) const {
        if (!value) refuse(wanted);
        return *value;
    }

    std::string_view key_;
    const doc::Property* given_;
};

using Setter = void (*)(Project&, const Value&);

const std::map<std::string_view, Setter>& setters() {
    static const std::map<std::string_view, Setter> table{
        {"game.title", [](Project& p, const Value& v) { p.title = v.property().value; }},
        {"game.start", [](Project& p, const Value& v) { p.start = v.property(); }},
        {"game.level", [](Project& p, const Value& v) { p.level = v.property(); }},
        {"view.size", [](Project& p, const Value& v) { p.view = v.size(longest_view_side); }},
        {"hero.sprite", [](Project& p, const Value& v) { p.hero_sprite = v.property(); }},
        {"rules.preset", [](Project&, const Value& v) { v.choice({"classic"}); }},
        {"rules.depth",
         [](Project& p, const Value& v) {
             p.rules.depth = v.choice<DepthRule>({"natural", "strict"});
         }},
        {"rules.floor_height",
         [](Project& p, const Value& v) { p.rules.floor_height = v.integer(0, longest_box_side); }},
        {"rules.speed", [](Project& p, const Value& v) { p.rules.speed = v.speed(); }},
        {"rules.corner_slide",
         [](Project& p, const Value& v) { p.rules.corner_slide = v.integer(0, longest_box_side); }},
        {"rules.hero_box",
         [](Project& p, const Value& v) { p.rules.hero_box = v.size(longest_box_side); }},
        {"rules.actor_box",
         [](Project& p, const Value& v) { p.rules.actor_box = v.size(longest_box_side); }},
        {"rules.diagonal",
         [](Project& p, const Value& v) {
             p.rules.diagonal = v.choice<DiagonalRule>({"full", "even"});
         }},
        {"rules.opposite_keys",
         [](Project& p, const Value& v) {
             p.rules.opposite_keys = v.choice<OppositeKeysRule>({"left_up", "cancel"});
         }},
        {"rules.facing",
         [](Project& p, const Value& v) {
             p.rules.facing = v.choice<FacingRule>({"first_key", "keep"});
         }},
        {"rules.seed",
         [](Project& p, const Value& v) {
             p.rules.seed = v.integer(0, std::numeric_limits<int>::max());
         }},
    };
    return table;
}

/// `path` is the key's pieces: "sprites", a name, and the rest.
bool apply_sprite_setting(Project& project, const std::vector<std::string_view>& path,
                          const Value& value) {
    if (path.size() < 3 || path[0] != "sprites") return false;
    SpriteSettings& sprite = project.sprites[std::string(path[1])];
    if (sprite.image.value.empty()) sprite.image.place = value.property().place;
    if (path.size() == 4 && path[2] == "animations") {
        sprite.animations[std::string(path[3])] = value.integers(
            0, std::numeric_limits<int>::max(), "a list of frame numbers such as [0, 1, 2]");
        return true;
    }
    const std::string_view field = path.size() == 3 ? path[2] : "";
    if (field == "image") {
        sprite.image = value.property();
    } else if (field == "frame") {
        sprite.frame = value.size(limits::image_side);
    } else if (field == "foot") {
        sprite.foot = value.point();
    } else if (field == "frame_ms") {
        sprite.frame_ms = value.integer(1, limits::frame_ms);
    } else {
        return false;
    }
    return true;
}

}  // namespace

bool apply_setting(Project& project, std::string_view key, const doc::Property& value) {
    const std::string name = lower(trim(key));
    const auto setter = setters().find(name);
    if (setter == setters().end())
        return apply_sprite_setting(project, split(name, "."), {name, value});
    setter->second(project, {name, value});
    return true;
}

void apply_override(Project& project, std::string_view assignment, const Place& place) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        reject(place, "{} has no value; write KEY=VALUE, such as rules.speed=2",
               in_quotes(assignment));
    }
    std::string_view value = trim(assignment.substr(equals + 1));
    if (value.size() >= 2 && value.front() == '"' && value.back() == '"')
        value = value.substr(1, value.size() - 2);
    const std::string_view key = assignment.substr(0, equals);
    if (apply_setting(project, key, {std::string(value), place})) return;

    std::vector<std::string_view> known;
    for (const auto& [name, setter] : setters()) known.push_back(name);
    reject(place, "there is no setting {}; use one of: {}, sprites.NAME.*", in_quotes(key),
           fmt::join(known, ", "));
}

}  // namespace lintel
