#include "sim/dialogue.hpp"

namespace lintel {
namespace {

void turn_to_page(World& world, int page) {
    world.dialogue.page = page;
    world.dialogue.ticks = 0;
    world.dialogue.is_typed_out = world.content().text_speed == 0;
}

void type_on(World& world, bool is_hurried) {
    Dialogue& dialogue = world.dialogue;
    ++dialogue.ticks;
    std::ptrdiff_t letters = 0;
    for (const std::u32string& line : dialogue.lines_of_page()) letters += std::ssize(line);
    dialogue.is_typed_out = is_hurried || letters_shown(world) >= letters;
    constexpr int ticks_per_blip = 4;
    if (dialogue.ticks % ticks_per_blip == 1) world.play(BuiltinSound::text);
}

void move_among_choices(World& world) {
    Dialogue& dialogue = world.dialogue;
    const auto count = static_cast<int>(dialogue.choices.size());
    const KeyState keys = world.player().input;
    const int by = (keys.pressed(Key::down) ? 1 : 0) - (keys.pressed(Key::up) ? 1 : 0);
    if (count == 0 || by == 0) return;
    dialogue.choice = (dialogue.choice + count + by) % count;
    world.play(BuiltinSound::move);
}

}  // namespace

void begin_dialogue(World& world, const Speech& speech) {
    const Content& content = world.content();
    const Language& language = world.language();
    constexpr int gap = 6;
    Dialogue dialogue{.speaker = letters_of(language.translated(speech.speaker)),
                      .portrait = speech.portrait,
                      .choice = speech.cancel.value_or(0),
                      .cancel = speech.cancel};
    if (speech.portrait != SpriteId::invisible)
        dialogue.indent = content.sprite(speech.portrait).reach.width() + gap;
    dialogue.lines =
        language.font.wrap(letters_of(language.translated(speech.text)),
                           content.view.width - 2 * Dialogue::margin - dialogue.indent);
    for (const std::string_view choice : speech.choices)
        dialogue.choices.push_back(letters_of(language.translated(choice)));
    world.dialogue = std::move(dialogue);
    turn_to_page(world, 0);
}

void begin_reading(World& world, const ActorProperties& properties) {
    if (properties.says == MessageId::none) return;
    begin_dialogue(
        world, {.text = world.content().message(properties.says), .portrait = properties.portrait});
}

void step_dialogue(World& world) {
    Dialogue& dialogue = world.dialogue;
    const KeyState keys = world.player().input;
    if (dialogue.cancel && keys.pressed_any({Key::attack, Key::jump, Key::pause})) {
        world.play(BuiltinSound::text);
        dialogue = {.choice = *dialogue.cancel};
        return;
    }
    const bool goes_on = keys.pressed_any({Key::action, Key::attack});
    if (!dialogue.is_typed_out) return type_on(world, goes_on);
    if (dialogue.is_on_last_page()) move_among_choices(world);
    if (!goes_on) return;
    world.play(dialogue.is_on_last_page() && !dialogue.choices.empty() ? BuiltinSound::confirm
                                                                       : BuiltinSound::text);
    if (!dialogue.is_on_last_page()) return turn_to_page(world, dialogue.page + 1);
    dialogue = {.choice = dialogue.choice};
}

int letters_shown(const World& world) {
    return world.dialogue.ticks * world.content().text_speed / ticks_per_second;
}

}  // namespace lintel
