#include "content/pack/pack.hpp"
#include "core/archive.hpp"
#include "core/file_header.hpp"
#include "game/session.hpp"
#include "import/load.hpp"
#include "support/check.hpp"
#include "support/corpus.hpp"
#include "support/examples.hpp"
#include "support/property.hpp"
#include "support/random_scene.hpp"
#include "support/reader_trial.hpp"
#include "support/scripted.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

namespace fs = std::filesystem;

Content cooked(const fs::path& game) {
    Warnings unheard;
    return load_content(game, {}, unheard).value();
}

/// The same states, pictures and sound for the same random keys.
void expect_plays_as_its_pack(const fs::path& path, int ticks) {
    SCOPED_TRACE(path);
    const std::string plain = plain_bytes_of(cooked(path));
    const std::string pack = seal_pack(plain);
    Result<Session> opened = open_packed(pack, "game.pack", {}, {});
    ASSERT_TRUE(opened) << opened.error().message;
    EXPECT_TRUE(plain_bytes_of(opened->content()) == plain);

    Game packed = std::move(*opened).as_game();
    Game source = open_game(path.generic_string());
    Random random(1);
    RandomPlayer player(random);
    for (int tick = 0; tick < ticks; ++tick) {
        const Keys keys = player.next();
        packed.step(keys);
        source.step(keys);
        if (tick % 50 != 0) continue;
        ASSERT_EQ(packed.hash(), source.hash()) << tick;
        ASSERT_EQ(screenshot(packed), screenshot(source)) << tick;
        std::array<std::int16_t, 256> heard{};
        std::array<std::int16_t, 256> wanted{};
        packed.mix(heard);
        source.mix(wanted);
        ASSERT_EQ(heard, wanted) << tick;
    }
}

TEST(Pack, EachExamplePlaysAsItsOwnFilesDo) {
    for (const std::string& game : example_games()) expect_plays_as_its_pack(game, 400);
    for (const char* game : {"map.tmx", "kit.tmx", "project.ldtk", "maps.world", "retiled"})
        expect_plays_as_its_pack(fs::path(LINTEL_SOURCE_DIR "/tests/fixtures/readers") / game, 200);
}

TEST(Pack, LanternPlaysAsItsOwnFilesDo) {
    expect_plays_as_its_pack(LINTEL_SOURCE_DIR "/games/lantern", 400);
}

const fs::path stored_folder = LINTEL_SOURCE_DIR "/tests/fixtures/stored";

// It has no names, so this fails if a change to a table disturbs the reading of any field.
TEST(Pack, Format1HoldsTheSameGameAsFormat2) {
    const auto stored = [](const char* name) {
        return read_pack(read_file(stored_folder / name), name).value();
    };
    EXPECT_TRUE(plain_bytes_of(stored("pack-1.pack")) == plain_bytes_of(stored("pack-2.pack")));
}

/// A pack's columns, to be edited as another version of Lintel would have written them.
struct StoredColumns {
    struct Column {
        std::string path;
        std::vector<std::string> names;
        std::string bytes;
    };
    std::vector<Column> all;

    explicit StoredColumns(Content content) {
        const std::string plain = plain_bytes_of(std::move(content));
        Archive archive(plain);
        serialize(archive);
    }
    void serialize(Archive& archive) {
        archive.list(all, [&](Column& column) {
            archive.text(column.path);
            archive.list(column.names, [&](std::string& name) { archive.text(name); });
            archive.text(column.bytes);
        });
    }
    Column& operator[](std::string_view path) {
        const auto found = std::ranges::find(all, path, &Column::path);
        return all.at(found - all.begin());
    }
    Content read() {
        Archive archive;
        serialize(archive);
        return read_pack(seal_pack(archive.take_bytes()), "").value();
    }
};

Content content_to_edit() {
    Scripted game(point("enemy", "", 40, 40, {{"behavior", "chase, shoot"}, {"reload", "7"}}) +
                  point("sign", "", 90, 90));
    Warnings unheard;
    return load_content(game.save(""), {"rules.fade=3", "rules.depth=strict"}, unheard).value();
}

TEST(Pack, UnknownFieldsAreSkippedAndMissingOnesDefault) {
    StoredColumns columns(content_to_edit());
    columns["/settings/rules.fade"].path = "/settings/rules.from_the_future";
    columns["/properties/reload"].path = "/properties/from_the_future";
    columns["/items/range"].path = "/from/the/future";
    std::ranges::reverse(columns.all);
    const Content content = columns.read();
    EXPECT_EQ(content.rules.fade, Rules{}.fade);
    EXPECT_EQ(content.rules.depth, DepthRule::strict);
    EXPECT_EQ(content.properties_of(content.maps[0].actors[0].def).reload,
              ActorProperties{}.reload);
    EXPECT_EQ(content.items.back().range, Item{}.range);
}

TEST(Pack, EnumsAreStoredByName) {
    StoredColumns columns(content_to_edit());
    std::ranges::reverse(columns["/settings/rules.diagonal"].names);
    const auto rename = [&](const char* path, const std::string& name) {
        std::ranges::replace(columns[path].names, name, "from_the_future");
    };
    rename("/settings/rules.depth", "strict");
    rename("/maps/actors/kind", "sign");
    rename("/maps/actors/behavior", "shoot");
    const Content content = columns.read();
    EXPECT_EQ(content.rules.diagonal, DiagonalRule::even);
    EXPECT_EQ(content.rules.depth, DepthRule::natural);
    ASSERT_EQ(content.maps[0].actors.size(), 1U);
    EXPECT_EQ(content.maps[0].actors[0].def.behavior, Behavior::chase);
}

TEST(Pack, HoldsWhateverOddMapLoads) {
    const Scratch files;
    fs::copy(LINTEL_SOURCE_DIR "/tests/fixtures/readers", files.path(),
             fs::copy_options::recursive);
    int loaded = 0;
    for (const char* name : {"map.tmx", "kit.tmx", "project.ldtk", "retiled/yard.tmx"}) {
        const std::string sound = read_file(files.path(name));
        for_each_seed(40, [&](Random& random) {
            const std::string bytes = mutated(sound, random);
            Warnings unheard;
            Result<Content> content = load_content(files.write(name, bytes), {}, unheard);
            if (!content) return;
            ++loaded;
            EXPECT_TRUE(write_pack(std::move(*content))) << bytes;
        });
    }
    EXPECT_GT(loaded, 20);
}

using PackOfRealMaps = CorpusTest;

TEST_F(PackOfRealMaps, PlaysAsItsOwnFilesDo) {
    for (const char* game : {"tuxemon", "themanaworld"}) {
        for (const auto& map : fs::directory_iterator(corpus() / game / "maps"))
            expect_plays_as_its_pack(map, 100);
    }
    expect_plays_as_its_pack(corpus() / "ldtk/samples/Typical_TopDown_example.ldtk", 200);
}

TEST(Pack, AnyDamageIsNamed) {
    const std::string whole = write_pack(cooked(examples_folder + "bridge")).value();
    const auto error_of = [](std::string_view bytes) {
        const Result<Content> content = read_pack(bytes, "game.pack");
        return content ? "" : describe(content.error(), "error");
    };
    const std::string damaged =
        "game.pack: error: the pack is damaged or cut short; use another copy of it";
    EXPECT_EQ(error_of(whole), "");
    EXPECT_EQ(error_of(""), damaged);
    EXPECT_EQ(error_of(whole + '\n'), damaged);
    for_each_seed(40, [&](Random& random) {
        std::string bytes = whole;
        const int at = random.between(12, static_cast<int>(bytes.size()) - 1);
        EXPECT_EQ(error_of(bytes.substr(0, at)), damaged);
        bytes[at] = static_cast<char>(bytes[at] ^ 1 << random.between(0, 7));
        EXPECT_EQ(error_of(bytes), damaged);
    });
    EXPECT_THAT(error_of("<map/>"), HasSubstr("this is not a pack"));
    EXPECT_THAT(error_of(with_header({"pack", 3}, "")),
                HasSubstr("format 3, and this Lintel reads format 2; use a newer"));

    // These pass the checksum.
    EXPECT_EQ(error_of(with_header({"pack", 1}, "not compressed")), damaged);
    EXPECT_EQ(error_of(seal_pack("")), damaged);
    EXPECT_EQ(error_of(seal_pack(plain_bytes_of(cooked(examples_folder + "bridge")) + '\0')),
              damaged);
    Content stray = cooked(examples_folder + "bridge");
    stray.maps[0].hero.def.sprite = static_cast<SpriteId>(stray.sprites.size());
    EXPECT_EQ(error_of(seal_pack(plain_bytes_of(stray))), damaged);
    EXPECT_FALSE(write_pack(stray));
}

}  // namespace
}  // namespace lintel::test
