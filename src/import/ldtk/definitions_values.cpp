#include "import/ldtk/definitions_values.hpp"

#include <array>

#include "content/map.hpp"
#include "import/io/codecs.hpp"

namespace lintel::ldtk {
namespace {

using doc::Properties;

/// Arrays are lists; points, tiles and references to entities have members.
doc::Property read_value(const Json& value) {
    doc::Compound parts;
    if (value.is(Json::Kind::array)) {
        value.for_each([&](const Json& item) { parts.items.push_back(read_value(item)); });
        if (parts.items.empty()) return {"", value.place()};
    } else if (value.is(Json::Kind::object)) {
        Properties::Table members;
        value.for_each([&](const Json& member) {
            members[Properties::key(member.key())] = read_value(member);
        });
        parts.members = Properties(std::move(members));
    } else {
        return {value.text(), value.place()};
    }
    return doc::Property::compound(std::move(parts), value.place());
}

}  // namespace

int read_uid(const Json& uid) {
    return uid.integer(-1, std::numeric_limits<int>::max(), -1);
}

int read_pixels(const Json& value, int fallback) {
    return doc::round_pixel(value.number(farthest_pixel, fallback));
}

double read_opacity(const Json& value) {
    return std::clamp(value.number(farthest_pixel, 1), 0.0, 1.0);
}

std::optional<Pixel> read_colour(const Json& value) {
    if (!value) return std::nullopt;
    const auto colour = parse_colour(value.text());
    if (!colour) value.refuse("a colour such as #80c0ff");
    return colour;
}

doc::Vector read_pair(const Json& pair, std::optional<doc::Vector> fallback) {
    if (!pair && fallback) return *fallback;
    std::array<double, 2> numbers{};
    std::size_t count = 0;
    pair.for_each([&](const Json& item) {
        if (count < numbers.size()) numbers[count] = item.number(farthest_pixel);
        ++count;
    });
    if (count != numbers.size()) pair.refuse("two numbers, as [x, y]");
    return {numbers[0], numbers[1]};
}

Properties read_fields(const Json& fields) {
    Properties::Table table;
    fields.for_each([&](const Json& field) {
        table[Properties::key(field["__identifier"].text())] = read_value(field["__value"]);
    });
    return Properties(std::move(table));
}

void read_assignments(const Json& text, Properties::Table& table) {
    const std::string lines = text.text();
    for (const std::string_view line : split(lines, "\r\n")) {
        const std::size_t equals = line.find('=');
        if (equals == std::string_view::npos) continue;
        table[Properties::key(line.substr(0, equals))] = {
            std::string(trim(line.substr(equals + 1))), text.place()};
    }
}

}  // namespace lintel::ldtk
