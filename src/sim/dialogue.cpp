#include "sim/dialogue.hpp"

namespace lintel {
namespace {

void turn_to_page(World& world, int page) {
    world.dialogue.page = page;
    world.dialogue.ticks = 0;
    world.dialogue.is_typed_out = world.content().text_speed == 0;
}

}  // namespace

void begin_dialogue(World& world, const Speech& speech) {
    const Content& content = world.content();
    const Language& language = world.language();
    const int unit = content.rules.scale.whole();
    const int gap = 6 * unit;
    Dialogue dialogue{.speaker = letters_of(language.translated(speech.speaker)),
                      .portrait = speech.portrait,
                      .choice = speech.cancel.value_or(0),
                      .cancel = speech.cancel};
    if (speech.portrait != SpriteId::invisible)
        dialogue.indent = content.sprite(speech.portrait).reach.width() + gap;
    dialogue.lines =
        language.font.wrap(letters_of(language.translated(speech.text)),
                           content.view.width - 2 * unit * Dialogue::margin - dialogue.indent);
    for (const std::string_view choice : speech.choices)
        dialogue.choices.push_back(letters_of(language.translated(choice)));
    world.dialogue = std::move(dialogue);
    turn_to_page(world, 0);
}

void begin_reading(World& world, MessageId says, SpriteId portrait) {
    if (says == MessageId::none) return;
    begin_dialogue(world, {.text = world.message(says), .portrait = portrait});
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
    if (!dialogue.is_typed_out) {
        constexpr int ticks_per_blip = 4;
        if (++dialogue.ticks % ticks_per_blip == 1) world.play(BuiltinSound::text);
        std::ptrdiff_t letters = 0;
        for (const std::u32string& line : dialogue.lines_of_page()) letters += std::ssize(line);
        dialogue.is_typed_out = goes_on || letters_shown(world) >= letters;
        return;
    }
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
    return world.dialogue.ticks * world.content().text_speed / ticks_per_second;
}

}  // namespace lintel
