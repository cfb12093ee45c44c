#include "support/open_game.hpp"

namespace lintel::test {

std::string save_open_game(Random& random, Arena& arena) {
    build_playground(random, arena);
    arena.add(point("hero", "", 160, 140)).save();
    std::string folder = arena.scene.files().path();
    std::filesystem::copy(LINTEL_SOURCE_DIR "/tests/fixtures/open", folder,
                          std::filesystem::copy_options::recursive);
    return folder;
}

PlayerInput OpenBot::next(const Session& session) {
    Random& random = *random_;
    const bool is_in_menu = session.world().scene.menus > 0;
    PlayerInput input{.keys = bot_.next(is_in_menu)};
    for (const char* name : {"run", "roll", "click", "item2"}) {
        const Key key = session.content().controls.key_called(name).value_or(Key::item2);
        if (random.percent(3)) held_.keys.set(key, !held_.keys.has(key));
        input.keys.set(key, held_.keys.has(key) && !is_in_menu);
    }
    if (random.percent(20)) held_.pointer = Point{random.between(0, 319), random.between(0, 179)};
    if (random.percent(5)) held_.stick = {random.between(-100, 100), random.between(-100, 100)};
    input.pointer = held_.pointer;
    input.stick = held_.stick;
    if (random.percent(2)) input.text.append(random.percent(50) ? "{key:" : "é");
    return input;
}

}  // namespace lintel::test
