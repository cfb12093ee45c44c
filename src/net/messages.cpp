#include "net/messages.hpp"

#include "core/archive.hpp"
#include "net/limits.hpp"

namespace lintel::net {
namespace {

/// Leaves room to add to it.
constexpr std::uint32_t last_tick = InputLog::max_ticks;

void word(Archive& archive, std::string& text, std::size_t longest = limits::word_bytes) {
    archive.text(text);
    archive.require(text.size() <= longest && find_invalid_utf8(text) == std::string::npos);
}

template <typename T, typename Each>
void short_list(Archive& archive, std::vector<T>& elements, std::size_t longest, Each each) {
    std::size_t count = elements.size();
    archive.number(count, 0, longest);
    elements.resize(count);
    for (T& element : elements) each(element);
}

/// As its distance from `base`, which takes a byte if it is short.
void tick_near(Archive& archive, std::uint32_t& tick, std::uint32_t base) {
    std::int64_t distance = std::int64_t{tick} - base;
    archive.number(distance, -std::int64_t{base}, std::int64_t{last_tick} - base);
    tick = static_cast<std::uint32_t>(base + distance);
}

/// Lays out the parts of a run of ticks as their changes, since few change in any tick.
/// `visit(tick, before, part)` calls `part(value, earlier, serialize)` for each part of a tick.
template <typename T, typename Visit>
void serialize_changes(Archive& archive, std::vector<T>& ticks, Visit visit) {
    std::size_t count = ticks.size();
    archive.number(count, 0, limits::ticks_per_packet);
    ticks.resize(count);
    T before;
    // Each change is its distance from the last, counted in parts, and then the new value. A
    // distance of 0 ends them.
    std::uint64_t at = 0;
    std::uint64_t next = 0;
    const auto read_distance = [&] {
        std::uint64_t distance = 0;
        archive.bits(distance);
        archive.require(distance < 1U << 16U);
        next = distance == 0 ? 0 : at + distance;
    };
    if (archive.is_reading()) read_distance();
    for (T& tick : ticks) {
        visit(tick, before, [&](auto& value, const auto& earlier, auto serialize) {
            ++at;
            if (archive.is_reading()) {
                value = earlier;
                if (at != next) return;
                serialize(value);
                return read_distance();
            }
            if (value == earlier) return;
            std::uint64_t distance = at - std::exchange(next, at);
            archive.bits(distance);
            serialize(value);
        });
        before = tick;
    }
    archive.require(next == 0);
    if (!archive.is_reading()) archive.bits(next = 0);
}

template <typename Part>
void visit_input(Archive& archive, PlayerInput& now, const PlayerInput& before, Part& part) {
    part(now.keys, before.keys, [&](Keys& keys) {
        std::uint64_t bits = bits_of(keys);
        archive.bits(bits);
        archive.require(bits >> max_keys == 0);
        for (unsigned key = 0; key < max_keys; ++key)
            keys.set(static_cast<Key>(key), (bits >> key & 1U) != 0);
    });
    part(now.pointer, before.pointer, [&](std::optional<Point>& pointer) {
        if (archive.is_reading()) pointer.reset();
        archive.optional(pointer, [&](Point& at) {
            archive.number(at.x, 0, longest_view_side);
            archive.number(at.y, 0, longest_view_side);
        });
    });
    part(now.stick, before.stick, [&](Stick& stick) {
        archive.number(stick.x, -Stick::full, Stick::full);
        archive.number(stick.y, -Stick::full, Stick::full);
    });
    part(now.text, before.text, [&](TypedText& typed) {
        std::string text(typed.view());
        word(archive, text, TypedText::capacity);
        (typed = {}).append(text);
    });
}

template <typename Part>
void visit_tick(Archive& archive, Tick& tick, const Tick& before, Part& part) {
    Input& now = tick.input;
    visit_input(archive, now, before.input, part);
    for (std::size_t at = 0; at < now.partners.size(); ++at) {
        const std::optional<PlayerInput>& earlier = before.input.partners[at];
        bool is_playing = now.partners[at].has_value();
        part(is_playing, earlier.has_value(), [&](bool& flag) { archive.number(flag); });
        if (!is_playing) continue;
        if (!now.partners[at]) now.partners[at].emplace();
        visit_input(archive, *now.partners[at], earlier.value_or(PlayerInput{}), part);
    }
    part(now.language, before.input.language,
         [&](std::size_t& language) { archive.number(language, 0, 1U << 16U); });
    part(now.text_options, before.input.text_options, [&](TextOptions& options) {
        archive.number(options.size, 100, TextOptions::largest);
        archive.number(options.speed, 0, TextOptions::fastest);
    });
    // These do not last from one tick to the next.
    part(now.has_new_options, false, [](bool& is_new) { is_new = true; });
    part(tick.check, std::optional<std::uint32_t>(), [&](std::optional<std::uint32_t>& check) {
        archive.number(check ? *check : check.emplace());
    });
    bool has_answers = !tick.answers.empty();
    part(has_answers, false, [&](bool&) {
        short_list(archive, tick.answers, limits::answers_per_tick, [&](Tick::Answer& answer) {
            archive.number(answer.index);
            std::size_t count = 0;
            archive.list(answer.values, [&](Value& value) {
                archive.require(++count <= limits::values_per_answer);
                archive.value(value);
            });
        });
    });
}

void serialize(Archive& archive, Identity& identity) {
    word(archive, identity.engine);
    word(archive, identity.game);
    word(archive, identity.version);
    archive.bits(identity.digest);
}

void serialize(Archive& archive, Hello& hello) {
    serialize(archive, hello.identity);
    word(archive, hello.code, limits::code_bytes);
    archive.bits(hello.ticket);
}

void serialize(Archive& archive, Farewell& farewell) {
    archive.number(farewell.reason, Farewell::Reason::quit, Farewell::Reason::out_of_step);
    serialize(archive, farewell.host);
}

void serialize(Archive& archive, Bindings& bindings) {
    constexpr std::size_t most = 64;
    std::vector<std::pair<std::string, ButtonNames>> rows(bindings.begin(), bindings.end());
    short_list(archive, rows, most, [&](auto& row) {
        word(archive, row.first);
        short_list(archive, row.second, most, [&](std::string& name) { word(archive, name); });
    });
    bindings = {rows.begin(), rows.end()};
}

void serialize(Archive& archive, Profile& profile) {
    for_each_option([&]<typename T>(std::string_view, T Preferences::*member, OptionRange range) {
        T& value = profile.preferences.*member;
        if constexpr (std::is_same_v<T, bool>) {
            archive.number(value);
        } else if constexpr (std::is_same_v<T, int>) {
            archive.number(value, range.least, range.most);
        } else {
            word(archive, value, 4 * limits::word_bytes);
        }
    });
    serialize(archive, profile.preferences.keyboard);
    serialize(archive, profile.preferences.pad);
    archive.number(profile.is_rebinding);
}

void serialize(Archive& archive, Inputs& message) {
    archive.number(message.received, 0, last_tick);
    archive.number(message.is_ready);
    tick_near(archive, message.first, message.received);
    serialize_changes(archive, message.inputs,
                      [&](PlayerInput& now, const PlayerInput& before, auto part) {
                          visit_input(archive, now, before, part);
                      });
}

void serialize(Archive& /*archive*/, OutOfStep& /*message*/) {}

void serialize(Archive& archive, State& state) {
    archive.number(state.player, 1, max_players - 1);
    archive.bits(state.ticket);
    archive.number(state.tick, 0, last_tick);
    archive.bits(state.hash);
    archive.text(state.save);
    archive.require(!state.save.empty());
}

void serialize(Archive& archive, Ticks& message) {
    archive.number(message.first, 0, last_tick);
    archive.optional(message.needs,
                     [&](std::uint32_t& tick) { tick_near(archive, tick, message.first); });
    tick_near(archive, message.host_input, message.first);
    serialize_changes(archive, message.ticks, [&](Tick& now, const Tick& before, auto part) {
        visit_tick(archive, now, before, part);
    });
}

template <std::size_t index = 0>
Message blank_message(std::size_t kind) {
    if constexpr (index + 1 < std::variant_size_v<Message>) {
        if (kind != index) return blank_message<index + 1>(kind);
    }
    return Message(std::in_place_index<index>);
}

void serialize_message(Archive& archive, Message& message) {
    std::size_t kind = message.index();
    archive.number(kind, 0, std::variant_size_v<Message> - 1);
    if (archive.is_reading()) message = blank_message(kind);
    std::visit([&](auto& held) { serialize(archive, held); }, message);
    archive.expect_end();
}

}  // namespace

std::string encoded(Message message) {
    Archive archive;
    serialize_message(archive, message);
    return archive.take_bytes();
}

std::optional<Message> decode_message(std::string_view bytes) {
    Archive archive(bytes);
    Message message;
    try {
        serialize_message(archive, message);
    } catch (const MalformedData&) {
        return std::nullopt;
    }
    return message;
}

}  // namespace lintel::net
