#include "sim/dialogue.hpp"

#include "content/markup.hpp"
#include "sim/dialogue_layout.hpp"

namespace lintel {
namespace {

/// Once it has gone through the whole page.
Typewriter typing_of_page(const World& world) {
    Typewriter typewriter(text_speed_in(world));
    for (const RichText& line : world.dialogue.rich_lines_of_page())
        typewriter.type(line, world.dialogue.ticks);
    return typewriter;
}

void turn_to_page(World& world, int page) {
    Dialogue& dialogue = world.dialogue;
    dialogue.page = page;
    dialogue.ticks = 0;
    dialogue.is_new_page = true;
    dialogue.is_typed_out = text_speed_in(world) == 0 && typing_of_page(world).ticks() == 0;
}

void play_voice(World& world) {
    const Voice voice = world.dialogue.speech.voice;
    world.play(BuiltinSound::text);
    SoundEvent& event = world.outbox.sounds.back();
    event.pitch = voice.pitch;
    if (voice.sound != SoundId::none) event.sound = voice.sound;
}

void type_page(World& world, bool is_skipped) {
    constexpr int ticks_per_blip = 4;
    Dialogue& dialogue = world.dialogue;
    ++dialogue.ticks;
    const Typewriter typing = typing_of_page(world);
    if (dialogue.ticks % ticks_per_blip == 1 && text_speed_in(world) > 0 && !typing.is_pausing())
        play_voice(world);
    dialogue.is_typed_out = is_skipped || dialogue.ticks >= typing.ticks();
}

void steer_among_choices(World& world) {
    Dialogue& dialogue = world.dialogue;
    const KeyState keys = world.player().input;
    if (keys.pressed(Key::down) == keys.pressed(Key::up)) return;
    const auto count = static_cast<int>(dialogue.choices.size());
    dialogue.choice = (dialogue.choice + count + (keys.pressed(Key::down) ? 1 : -1)) % count;
    dialogue.middle_choice = dialogue.choice;
    world.play(BuiltinSound::move);
}

/// Returns whether a choice has been clicked. That is when the click ends, so that a finger can
/// slide from a wrong one.
bool point_among_choices(World& world, Rect view) {
    Dialogue& dialogue = world.dialogue;
    const KeyState keys = world.player().input;
    const DeviceState& devices = world.player().devices;
    const bool begins = keys.pressed(Key::click);
    const bool ends = !keys.held(Key::click) && std::exchange(dialogue.is_clicking, false);
    if (!devices.pointer || !(devices.has_pointer_moved || begins || ends)) return false;
    const DialogueLayout layout(world, view);
    if (begins && layout.arrows.contains(*devices.pointer)) {
        const int shown = layout.choices_shown;
        const int by = devices.pointer->y < layout.arrows.centre().y ? -shown : shown;
        dialogue.choice = std::clamp(layout.first_choice + by, 0,
                                     static_cast<int>(dialogue.choices.size()) - shown);
        dialogue.middle_choice = dialogue.choice + shown / 2;
        world.play(BuiltinSound::move);
        return false;
    }
    dialogue.is_clicking = dialogue.is_clicking || begins;
    const std::optional<int> pointed = layout.choice_at(*devices.pointer);
    if (pointed && std::exchange(dialogue.choice, *pointed) != *pointed)
        world.play(BuiltinSound::move);
    return pointed && ends;
}

}  // namespace

TextSize text_size_in(const World& world) {
    constexpr Size least_room{8, 6};  // In heights of a line.
    const Size view = world.content().view;
    const int most =
        std::min(view.width * 100 / least_room.width, view.height * 100 / least_room.height) /
        std::max(world.language().font.height, 1);
    const int percent = std::min(most, world.player().devices.text_options.size);
    return {std::max(percent / text_size_step * text_size_step, 100)};
}

int text_speed_in(const World& world) {
    constexpr int usual_speed = 60;
    const int percent = world.player().devices.text_options.speed;
    const int own = world.content().text_speed;
    // A game that shows each page at once can only be slowed.
    return ceil_div((own == 0 && percent < 100 ? usual_speed : own) * percent, 100);
}

Speech translated(const Language& language, Speech speech) {
    const auto translate = [&](std::string& text) {
        text = std::string(language.translated(text));
    };
    translate(speech.text);
    translate(speech.speaker);
    std::ranges::for_each(speech.choices, translate);
    return speech;
}

Voice voice_of(const Content& content, const ActorProperties& properties) {
    const auto found = content.sound_names.find(lower(trim(properties.voice)));
    return {found == content.sound_names.end() ? SoundId::none : found->second,
            properties.voice_pitch.raw * natural_pitch / Fixed::one};
}

Dialogue::Box box_for(const World& world) {
    const bool has_own =
        world.outbox.has_listener && world.content().modules.contains("menus.text_box");
    return has_own ? Dialogue::Box::due : Dialogue::Box::built_in;
}

std::string begin_dialogue(World& world, Speech speech, Dialogue::Box box) {
    const Content& content = world.content();
    const int unit = content.rules.scale.whole();
    const int gap = 6 * unit;
    std::string first_fault;
    const auto read = [&](std::string_view source) {
        MarkedUpText marked = read_markup(content, world.language().font, source);
        if (first_fault.empty()) first_fault = std::move(marked.fault);
        return std::move(marked.text);
    };
    const int choice = speech.cancel.value_or(0);
    Dialogue dialogue{.box = box,
                      .player = world.current,
                      .size = text_size_in(world),
                      .choice = choice,
                      .middle_choice = choice};
    if (speech.portrait != SpriteId::invisible)
        dialogue.indent = content.sprite(speech.portrait).reach.width() + gap;
    const RichText text = read(speech.text);
    dialogue.plain_text = utf8_of(plain_letters_of(text));
    std::ranges::replace(dialogue.plain_text, '\n', ' ');
    if (box == Dialogue::Box::built_in) {
        const int room = content.view.width - 2 * unit * Dialogue::margin - dialogue.indent;
        dialogue.rich_lines = wrap(text, dialogue.size.undone(room));
        for (const RichText& line : dialogue.rich_lines)
            dialogue.lines.push_back(plain_letters_of(line));
    } else {
        dialogue.lines = {letters_of(dialogue.plain_text)};
    }
    for (std::string row : speech.choices) {
        std::ranges::replace(row, '\n', ' ');
        dialogue.choices.push_back(plain_letters_of(dialogue.rich_choices.emplace_back(read(row))));
    }
    dialogue.speech = std::move(speech);
    world.dialogue = std::move(dialogue);
    turn_to_page(world, 0);
    return first_fault;
}

void begin_reading(World& world, MessageId says, SpriteId portrait, Voice voice) {
    if (says == MessageId::none) return;
    const Speech speech{.text = world.message(says), .portrait = portrait, .voice = voice};
    // Loading has reported any fault.
    begin_dialogue(world, translated(world.language(), speech), box_for(world));
}

void step_dialogue(World& world, Rect view) {
    Dialogue& dialogue = world.dialogue;
    if (dialogue.box != Dialogue::Box::built_in) return;
    // So that a partner who has walked away holds nobody up.
    if (dialogue.player != 0 && world.players.front().input.pressed(Key::pause)) {
        dialogue.player = 0;
        return;
    }
    const AsPlayer as(world, dialogue.player);
    if (dialogue.size != text_size_in(world)) begin_dialogue(world, dialogue.speech, dialogue.box);
    const KeyState keys = world.player().input;
    const std::optional<int> cancel = dialogue.speech.cancel;
    if (cancel && keys.pressed_any({Key::attack, Key::jump, Key::pause})) {
        world.play(BuiltinSound::text);
        dialogue = {.choice = *cancel};
        return;
    }
    // Text that is not typed has its voice once a page.
    if (std::exchange(dialogue.is_new_page, false) && text_speed_in(world) == 0 &&
        dialogue.speech.voice != Voice{})
        play_voice(world);
    const bool is_asking = dialogue.is_asking();
    if (is_asking) steer_among_choices(world);
    const bool is_clicked = is_asking ? point_among_choices(world, view) : keys.pressed(Key::click);
    const bool goes_on = is_clicked || keys.pressed_any({Key::action, Key::attack});
    if (!dialogue.is_typed_out) return type_page(world, goes_on);
    if (!goes_on) return;
    world.play(is_asking ? BuiltinSound::confirm : BuiltinSound::text);
    if (!dialogue.is_on_last_page()) return turn_to_page(world, dialogue.page + 1);
    dialogue = {.choice = dialogue.choice};
}

int letters_shown(const World& world) {
    Typewriter typewriter(text_speed_in(world));
    std::size_t shown = 0;
    for (const RichText& line : world.dialogue.rich_lines_of_page())
        shown += typewriter.type(line, world.dialogue.ticks);
    return static_cast<int>(shown);
}

}  // namespace lintel
