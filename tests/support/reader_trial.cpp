#include "support/reader_trial.hpp"

#include <array>

#include "content/pack/pack.hpp"
#include "game/loader/open.hpp"
#include "game/presenter.hpp"
#include "game/session.hpp"
#include "import/load.hpp"
#include "support/aseprite_writer.hpp"

namespace lintel::test {
namespace {

constexpr auto samples = std::to_array<ReaderSample>({
    {"tmx", "map.tmx", "map.tmx"},
    {"tmx", "hexagons.tmx", "hexagons.tmx"},
    {"tmx", "kit.tmx", "kit.tmx"},
    {"tmx", "things.tsx", "map.tmx"},
    {"tmx", "post.tx", "map.tmx"},
    {"tiled_json", "map.tmj", "map.tmj"},
    {"tiled_json", "things.tsj", "map.tmj"},
    {"tiled_json", "post.tj", "map.tmj"},
    {"tiled_project", "game.tiled-project", "map.tmj"},
    {"tiled_world", "maps.world", "maps.world"},
    {"ldtk", "project.ldtk", "project.ldtk"},
    {"ldtk", "levels/East.ldtkl", "project.ldtk"},
    {"aseprite", "sprite.aseprite", "sprite.aseprite"},
    {"sprite_sheet", "sheet.json", "sheet.json"},
    {"image", "picture.png", "picture.png"},
    {"image", "picture.jpg", "picture.jpg"},
    {"image", "picture.gif", "picture.gif"},
    {"image", "picture.bmp", "picture.bmp"},
    {"settings", "lintel.toml", "lintel.toml"},
    {"sound", "sounds/beep.wav", "scripted"},
    {"sound", "sounds/tune.ogg", "scripted"},
    {"font", "tiny.bdf", "scripted"},
    {"translation", "scripted/languages/xx.toml", "scripted"},
    {"script", "scripted/scripts/game.lua", "scripted"},
    {"save", "stored/save-1.save", "stored/game"},
    {"save", "stored/save-2.save", "stored/game"},
    {"recording", "stored/recording-1.replay", "stored/game"},
    {"recording", "stored/recording-2.replay", "stored/game"},
    {"pack", "map.pack", "map.tmx"},
    {"pack", "kit.pack", "kit.tmx"},
    {"pack", "levels.pack", "project.ldtk"},
    {"pack", "scripted.pack", "retiled"},
});

/// Returns why it did not open, or why it stopped.
std::optional<Diagnostic> play(Result<Session> session) {
    if (!session) return session.error();
    std::array<std::int16_t, 4096> samples{};
    for (const Key key : {Key::right, Key::down, Key::left}) {
        for (const Key verb : {Key::action, Key::item, Key::jump, Key::attack}) {
            for (int tick = 0; tick < 12; ++tick) session->step(Keys{key, verb});
            session->mix(samples);
        }
        session->renderer().gather(session->world(), session->camera().view);
        session->renderer().sort();
        session->draw({.overlay = key == Key::left});
    }
    return session->fault();
}

std::optional<Diagnostic> play(const std::string& path, GameOptions options,
                               const LaunchOptions& launch = {}) {
    options.print = [](std::string_view) {};
    return play(start_session(path, options, launch));
}

/// The plain bytes of a game's pack, less most of its pixels and samples, in which damage does
/// nothing.
std::string thin_pack_of(const std::string& game) {
    Warnings unheard;
    Content content = load_content(game, {"view.size=48x32"}, unheard).value();
    Atlas thin;
    for (std::size_t id = 1; id < content.atlas.picture_count(); ++id)
        thin.add_picture(Image({1, 1}, white),
                         content.atlas[static_cast<PictureId>(id)].bounds.corner());
    for (std::size_t id = 1; id < content.atlas.clip_count(); ++id)
        thin.add_clip(content.atlas.frames_of(static_cast<ClipId>(id)));
    content.atlas = std::move(thin);
    for (Sound& sound : content.sounds) {
        if (sound.samples.empty()) continue;
        sound.frames = sound.loop_end = 2;
        sound.loop_start = 0;
        sound.samples.resize(std::size_t{2} * sound.channels);
    }
    return plain_bytes_of(std::move(content));
}

std::optional<Diagnostic> try_pack(const ReaderSample& sample, std::string_view plain) {
    const std::string file(sample.file);
    const auto unpack = [&](const std::vector<std::string>&, Warnings&) {
        return read_pack(seal_pack(plain), file).map([](Content content) {
            content.view = {std::min(content.view.width, 48), std::min(content.view.height, 32)};
            return content;
        });
    };
    return play(Session::start(unpack, {.print = [](std::string_view) {}}, {}));
}

/// A stored file is tried by its body, under a checksum that fits, or no damage would get past
/// that.
std::optional<Format> format_of(const ReaderSample& sample) {
    if (sample.reader != "save" && sample.reader != "recording") return std::nullopt;
    return Format{sample.reader, sample.file[sample.file.rfind('-') + 1] - '0'};
}

std::optional<Diagnostic> try_stored(const std::string& game, const ReaderSample& sample,
                                     std::string_view body) {
    const std::string bytes = with_header(*format_of(sample), body);
    std::optional<Diagnostic> error;
    if (sample.reader == "save") {
        error = play(game, {}, {.save = bytes});
    } else {
        Result<Recording> recording = decode_recording(bytes);
        error = recording ? play(game, {.view = Size{160, 120}}, {.replay = &*recording})
                          : recording.error();
    }
    if (error && error->file.empty()) error->file = sample.file;
    return error;
}

/// A corner is enough: the rest is more of the same, and may be huge.
void draw_corner(const MapOverview& overview) {
    const Result<Rect> canvas = canvas_of(overview);
    if (!canvas) return;
    draw_overview(overview, canvas->clipped(Rect::at(canvas->corner(), {96, 64})),
                  [](const Image&) { return true; });
}

struct Token {
    std::size_t at = 0;
    std::size_t length = 0;
};

/// A run of `letters` at or after a random place; empty if there is none.
Token pick_token(std::string_view text, std::string_view letters, Random& random) {
    const std::size_t inside =
        text.find_first_of(letters, random.between(0, static_cast<int>(text.size())));
    if (inside == std::string_view::npos) return {};
    const std::size_t at = text.find_last_not_of(letters, inside) + 1;
    return {at, std::min(text.find_first_not_of(letters, at), text.size()) - at};
}

template <typename Options>
auto pick(const Options& options, Random& random) {
    return options[random.between(0, static_cast<int>(options.size()) - 1)];
}

}  // namespace

std::span<const ReaderSample> reader_samples() {
    return samples;
}

ReaderTrial::ReaderTrial() {
    std::filesystem::copy(LINTEL_SOURCE_DIR "/tests/fixtures/readers", files_.path(),
                          std::filesystem::copy_options::recursive);
    std::filesystem::copy(LINTEL_SOURCE_DIR "/tests/fixtures/stored", files_.path("stored"),
                          std::filesystem::copy_options::recursive);
    files_.write("sprite.aseprite", sample_aseprite());
    files_.write("sheet.json", sample_sheet_json());
    files_.write("sheet.png", read_file(files_.path("tiles.png")));
    files_.write("stage.tmx", R"(<map width="4" height="4" tilewidth="16" tileheight="16"/>)");
}

std::string ReaderTrial::sound_bytes(const ReaderSample& sample) const {
    if (sample.reader == "pack") return thin_pack_of(files_.path(sample.opened));
    const std::string bytes = read_file(files_.path(sample.file));
    return format_of(sample) ? std::string(without_header(*format_of(sample), bytes)->body) : bytes;
}

std::optional<Diagnostic> ReaderTrial::attempt(const ReaderSample& sample,
                                               std::string_view bytes) const {
    if (sample.reader == "pack") return try_pack(sample, bytes);
    if (format_of(sample)) return try_stored(files_.path(sample.opened), sample, bytes);
    const std::string sound = sound_bytes(sample);
    files_.write(sample.file, bytes);
    if (sample.opened == "scripted") {
        std::optional<Diagnostic> error = play(files_.path(sample.opened), {.view = Size{48, 32}});
        files_.write(sample.file, sound);
        return error;
    }
    Warnings warnings;
    const Result<Subject> subject =
        load_subject(files_.path(sample.opened), {.flat = true}, warnings);
    GameOptions options{.view = Size{48, 32}};
    if (subject && std::holds_alternative<MapOverview>(*subject)) {
        draw_corner(std::get<MapOverview>(*subject));
        play(files_.path(sample.opened), options);
    } else if (subject) {
        options.settings = {fmt::format("hero.sprite={}", sample.file)};
        play(files_.path("stage.tmx"), options);
    }
    files_.write(sample.file, sound);
    return subject ? std::nullopt : std::optional(subject.error());
}

std::string mutated(std::string bytes, Random& random) {
    constexpr std::string_view digits = "-.0123456789";
    constexpr std::string_view letters = "_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    constexpr auto odd_values = std::to_array<std::string_view>(
        {"0",          "1",     "-1",   "2",     "7",       "0.5",      "-0.25",      "1e-9",
         "127",        "300",   "-300", "65536", "1048576", "-1048576", "2147483647", "-2147483648",
         "4294967295", "1e300", "null", "[]",    "{}",      "true"});
    constexpr auto odd_words = std::to_array<std::string_view>(
        {"isometric", "staggered", "hexagonal", "oblique", "Repeat", "Cover", "Stretch",
         "FullSizeUncropped", "LinearHorizontal", "npc", "solid", "part", "Collision", "Roof",
         "false", "true", ""});
    constexpr auto odd_bytes = std::to_array<char>({0, 1, 2, 8, 127, '\x80', '\xff'});
    if (bytes.empty()) return bytes;
    const int last = static_cast<int>(bytes.size()) - 1;
    const auto replace = [&](Token token, std::string_view by) {
        bytes.replace(token.at, token.length, std::string(by));
    };
    const auto text_of = [&](Token token) {
        return std::string_view(bytes).substr(token.at, token.length);
    };
    const Token stretch{static_cast<std::size_t>(random.between(0, last)),
                        static_cast<std::size_t>(random.between(1, 40))};
    const bool is_text = bytes.find('\0') == std::string::npos;
    switch (random.between(0, is_text ? 15 : 7)) {
        case 0: bytes.resize(stretch.at); break;
        case 1: replace(stretch, ""); break;
        case 2:
            replace({static_cast<std::size_t>(random.between(0, last))}, text_of(stretch));
            break;
        case 3:
        case 4:
            bytes[stretch.at] = static_cast<char>(bytes[stretch.at] ^ 1 << random.between(0, 7));
            break;
        default:
            if (!is_text) {
                bytes[stretch.at] = pick(odd_bytes, random);
            } else if (random.between(0, 2) != 0) {
                const Token number = pick_token(bytes, digits, random);
                replace(number, pick(odd_values, random));
            } else {
                const Token word = pick_token(bytes, letters, random);
                replace(word, random.between(0, 1) == 0
                                  ? pick(odd_words, random)
                                  : text_of(pick_token(bytes, letters, random)));
            }
    }
    return bytes;
}

}  // namespace lintel::test
