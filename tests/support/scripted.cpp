#include "support/scripted.hpp"
#include "game/loader/open.hpp"

namespace lintel::test {

Scripted::Scripted(const std::string& objects, const std::string& settings) {
    arena.add(point("hero", "", 80, 64) + objects);
    with("lintel.toml", "game.start = 'map.tmx'\nview.hud = false\n" + settings);
}

Scripted& Scripted::with(std::string_view name, std::string_view text) {
    files().write(name, text);
    return *this;
}

std::string Scripted::save(std::string_view script) {
    arena.save();
    with("map.lua", script);
    return files().path();
}

GameOptions Scripted::options() {
    return {.save_folder = files().path("saves"), .print = [this](std::string_view line) {
                output_.append(output_.empty() ? "" : "|").append(line);
            }};
}

Game Scripted::open(std::string_view script) {
    return open_game(save(script), options());
}

Session Scripted::open_session(std::string_view script, const LaunchOptions& launch) {
    auto session = start_session(save(script), options(), launch);
    if (!session) throw std::runtime_error(describe(session.error(), "error"));
    return std::move(*session);
}

std::string Scripted::run(std::string_view script, std::string_view keys) {
    Game game = open(script);
    hold(game, keys);
    const std::string printed = take_output();
    return printed + (printed.empty() || !game.fault() ? "" : "|") + brief(game.fault());
}

std::string Scripted::take_output() {
    std::replace(output_.begin(), output_.end(), '\t', ' ');
    return std::exchange(output_, {});
}

std::string brief(const std::optional<Diagnostic>& fault) {
    if (!fault) return "";
    return fmt::format("{}:{}: {}", std::filesystem::path(fault->file).filename().string(),
                       fault->line, fault->message);
}

Scripted& with_cave(Scripted& game) {
    game.arena.add(box("door", {64, 24, 96, 40}, "", {{"to", "cave.tmx#entry"}}));
    return game.with(
        "cave.tmx",
        R"(<map orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16"><objectgroup name="Things">)" +
            point("spot", "entry", 64, 64) +
            box("door", {0, 80, 128, 112}, "", {{"to", "map.tmx"}}) + "</objectgroup></map>");
}

Scripted& make_busy(Scripted& game) {
    game.arena.terrain("grass", {2, 6, 6, 8})
        .add(point("npc", "elder", 112, 64) +
             point("enemy", "imp", 160, 120, {{"behavior", "dart"}}) + point("pot", "", 80, 88) +
             point("chest", "", 48, 64, {{"item", "key"}}) +
             box("door", {96, 16, 128, 40}, "north", {{"to", "cave.tmx#entry"}}));
    Arena cave({8, 8});
    cave.add(point("spot", "entry", 64, 64) +
             box("door", {16, 80, 112, 112}, "", {{"to", "map.tmx"}}));
    for (const auto& file :
         std::filesystem::directory_iterator(std::filesystem::path(cave.save()).parent_path())) {
        if (file.path().extension() == ".tmx") game.with("cave.tmx", read_file(file.path()));
    }
    return game.with("scripts/game.lua", "flags.visits = (flags.visits or 0) + 1")
        .with("scripts/behaviors/dart.lua", R"(
            return function(self)
                self.darts = (self.darts or 0) + 1
                self:walk_to(self.x + math.random(-20, 20), self.y + math.random(-20, 20), 1 + self.darts % 2)
                wait(math.random(9))
            end)");
}

const char* const busy_script = R"(
    local secret, seen = 0, {}
    every(7, function()
        secret = (secret * 31 + math.random(1000)) % 9973
        seen[secret % 17 == 0 and {} or "k" .. secret % 23] = secret
        for _, value in pairs(seen) do flags.last = value + math.sin(secret) end
    end)
    every(50, function()
        map.set_tile("Ground", secret % 20, 9, secret % 2 == 0 and 0 or nil)
        map.spawn({ class = "pickup", item = "coin", x = 20 + secret % 200, y = 100 })
    end)
    every(90, function()
        cutscene(function()
            local elder = map.find("elder")
            elder:walk_to(112 + secret % 30, 64)
            flags.answer = ask("Well? " .. ("word "):rep(50), { "Yes", "No" })
            screen.fade(1, 5)
            hero:walk_to(hero.x + 4, hero.y)
            screen.fade(0, 5)
        end)
    end))";

}  // namespace lintel::test
