#include "sim/dialogue.hpp"

#include "content/markup.hpp"

namespace lintel {
namespace {

/// Once it has gone through the whole page.
Typewriter typing_of_page(const World& world) {
    Typewriter typewriter(world.content().text_speed);
    for (const RichText& line : world.dialogue.rich_lines_of_page())
        typewriter.type(line, world.dialogue.ticks);
    return typewriter;
}

void turn_to_page(World& world, int page) {
    Dialogue& dialogue = world.dialogue;
    dialogue.page = page;
    dialogue.ticks = 0;
    dialogue.is_new_page = true;
    dialogue.is_typed_out = world.content().text_speed == 0 && typing_of_page(world).ticks() == 0;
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
    if (dialogue.ticks % ticks_per_blip == 1 && world.content().text_speed > 0 &&
        !typing.is_pausing())
        play_voice(world);
    dialogue.is_typed_out = is_skipped || dialogue.ticks >= typing.ticks();
}

}  // namespace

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
    Dialogue dialogue{.box = box, .choice = speech.cancel.value_or(0)};
    if (speech.portrait != SpriteId::invisible)
        dialogue.indent = content.sprite(speech.portrait).reach.width() + gap;
    const RichText text = read(speech.text);
    dialogue.plain_text = utf8_of(plain_letters_of(text));
    std::ranges::replace(dialogue.plain_text, '\n', ' ');
    if (box == Dialogue::Box::built_in) {
        dialogue.rich_lines =
            wrap(text, content.view.width - 2 * unit * Dialogue::margin - dialogue.indent);
        for (const RichText& line : dialogue.rich_lines)
            dialogue.lines.push_back(plain_letters_of(line));
    } else {
        dialogue.lines = {letters_of(dialogue.plain_text)};
    }
    for (const std::string& choice : speech.choices) {
        std::string row = choice;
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

void step_dialogue(World& world) {
    Dialogue& dialogue = world.dialogue;
    if (dialogue.box != Dialogue::Box::built_in) return;
    const KeyState keys = world.player().input;
    const std::optional<int> cancel = dialogue.speech.cancel;
    if (cancel && keys.pressed_any({Key::attack, Key::jump, Key::pause})) {
        world.play(BuiltinSound::text);
        dialogue = {.choice = *cancel};
        return;
    }
    // Text that is not typed has its voice once a page.
    if (std::exchange(dialogue.is_new_page, false) && world.content().text_speed == 0 &&
        dialogue.speech.voice != Voice{})
        play_voice(world);
    // A click turns a page, but does not point at an answer.
    const bool is_asking =
        dialogue.is_typed_out && dialogue.is_on_last_page() && !dialogue.choices.empty();
    const bool goes_on =
        keys.pressed_any({Key::action, Key::attack}) || (keys.pressed(Key::click) && !is_asking);
    if (!dialogue.is_typed_out) return type_page(world, goes_on);
    const int count = dialogue.is_on_last_page() ? static_cast<int>(dialogue.choices.size()) : 0;
    if (count > 0 && keys.pressed(Key::down) != keys.pressed(Key::up)) {
        dialogue.choice = (dialogue.choice + count + (keys.pressed(Key::down) ? 1 : -1)) % count;
        world.play(BuiltinSound::move);
    }
    if (!goes_on) return;
    world.play(count > 0 ? BuiltinSound::confirm : BuiltinSound::text);
    if (!dialogue.is_on_last_page()) return turn_to_page(world, dialogue.page + 1);
    dialogue = {.choice = dialogue.choice};
}

int letters_shown(const World& world) {
    Typewriter typewriter(world.content().text_speed);
    std::size_t shown = 0;
    for (const RichText& line : world.dialogue.rich_lines_of_page())
        shown += typewriter.type(line, world.dialogue.ticks);
    return static_cast<int>(shown);
}

}  // namespace lintel
