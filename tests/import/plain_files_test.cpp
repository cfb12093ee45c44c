// Text and image files: what is read, and what is refused.
#include "core/text.hpp"
#include "import/load.hpp"
#include "support/check.hpp"
#include "support/encodings.hpp"

namespace lintel::test {
namespace {

std::string as_utf16(std::string_view latin_1, std::string_view mark = "\xff\xfe") {
    std::string bytes(mark);
    for (const char letter : latin_1) bytes += {letter, '\0'};
    return bytes;
}

/// A game that has each kind of text file. Each holds "TEXT" on its second line.
class TextFiles : public testing::Test {
protected:
    TextFiles() {
        for (const auto& [name, text] : texts) files.write(name, text);
    }

    const std::map<std::string, std::string> texts{
        {"lintel.toml", "[game]\ntitle = \"TEXT\"\nstart = \"maps.world\"\n"},
        {"maps.world", "{\n\"note\": \"TEXT\", \"maps\": [{\"fileName\": \"map.tmx\"}]}"},
        {"map.tmx",
         "<map width='2' height='2' tilewidth='16' tileheight='16'>\n<objectgroup>"
         "<object type='npc' name='TEXT' x='8' y='8'/></objectgroup>"
         "<tileset firstgid='1' source='tiles.tsj'/></map>"},
        {"tiles.tsj", "{\n\"name\": \"TEXT\", \"tilewidth\": 16}"},
        {"map.lua", "local _ = 'caf\xc3\xa9'\n-- TEXT\n"},
        {"languages/fr.toml", "[text]\nYes = \"TEXT\"\n"}};
    Scratch files;
};

TEST_F(TextFiles, AreUtf8WithOrWithoutAMark) {
    for (const char* mark : {"", "\xef\xbb\xbf", "\xef\xbb\xbf\xef\xbb\xbf"}) {
        for (const auto& [name, text] : texts)
            files.write(name, mark + replaced(text, "TEXT", "café"));
        EXPECT_EQ(actor_named(open_game(files.path()), "café").name, "café");
    }
}

TEST_F(TextFiles, AnyOtherByteIsAnErrorOnItsLine) {
    for (const auto& [name, text] : texts) {
        // Windows-1252, a letter cut short, a surrogate, and a zero.
        for (const std::string& bad : {std::string("caf\xe9"), std::string("\xe2\x82"),
                                       std::string("\xed\xa0\x80"), std::string(1, '\0')}) {
            files.write(name, replaced(text, "TEXT", bad));
            EXPECT_THAT(error_of(files.path()),
                        AllOf(HasSubstr(name + ":2: error: byte 0x"),
                              HasSubstr("save the file with the encoding UTF-8")));
        }
        files.write(name, text);
    }
}

TEST_F(TextFiles, Utf16IsAnErrorExceptInXml) {
    for (const auto& [name, text] : texts) {
        if (name == "map.tmx") continue;
        for (const char* mark : {"", "\xff\xfe"}) {
            files.write(name, as_utf16(text, mark));
            EXPECT_THAT(error_of(files.path()),
                        AllOf(HasSubstr(name + ":1: error"), HasSubstr("UTF-8")));
        }
        files.write(name, text);
    }
}

TEST_F(TextFiles, XmlMayDeclareItsEncoding) {
    const std::string latin_1 = replaced(texts.at("map.tmx"), "TEXT", "caf\xe9");
    for (const std::string& bytes :
         {R"(<?xml version="1.0" encoding="ISO-8859-1"?>)" + latin_1, as_utf16(latin_1)}) {
        files.write("map.tmx", bytes);
        EXPECT_EQ(actor_named(open_game(files.path()), "café").name, "café");
    }
}

TEST_F(TextFiles, AMapIsToldOfAWorldThatCannotBeRead) {
    files.write("maps.world", as_utf16(texts.at("maps.world")));
    Game game = open_game(files.path("map.tmx"));
    EXPECT_THAT(warnings_of(game), AllOf(HasSubstr("maps.world:1"), HasSubstr("UTF-8")));
}

TEST(ImageFiles, AreReadWhateverTheirNameAndRefusedIfCutShort) {
    const Scratch files;
    for (const std::string format : {"png", "jpg", "gif", "bmp"}) {
        const std::string path = LINTEL_SOURCE_DIR "/tests/fixtures/readers/picture." + format;
        const std::string bytes = read_file(path);
        EXPECT_EQ(render(files.write("any.png", bytes), true).size, read_image(path).size);
        // What ends a file, such as padding, holds no pixels.
        for (std::size_t size = 0; size + 20 < bytes.size(); ++size) {
            Warnings warnings;
            EXPECT_FALSE(load_subject(files.write("any.png", bytes.substr(0, size)), {}, warnings))
                << format << " cut at " << size;
        }
    }
}

TEST(ImageFiles, AJpegWithADamagedHeaderIsCalledDamaged) {
    const Scratch files;
    const std::string jpeg = read_file(LINTEL_SOURCE_DIR "/tests/fixtures/readers/picture.jpg");
    Warnings warnings;
    const auto loaded = load_subject(files.write("a.jpg", jpeg.substr(0, 60)), {}, warnings);
    ASSERT_FALSE(loaded);
    EXPECT_THAT(loaded.error().message, HasSubstr("the JPEG is damaged"));
}

TEST(Parsing, ALongQuoteIsCutBetweenLetters) {
    const std::string start(199, 'a');
    EXPECT_EQ(in_quotes(start + "été"), "'" + start + "...'");
}

TEST(Parsing, ColoursHaveTheirAlphaAtEitherEnd) {
    EXPECT_EQ(parse_colour("#102030", AlphaDigits::last), rgba(16, 32, 48));
    EXPECT_EQ(parse_colour("40102030", AlphaDigits::first), rgba(16, 32, 48, 64));
    EXPECT_EQ(parse_colour("#10203040", AlphaDigits::last), rgba(16, 32, 48, 64));
    for (const char* bad : {"", "#123", "#-12345", "#10203g", "##102030"})
        EXPECT_FALSE(parse_colour(bad, AlphaDigits::first)) << bad;
}

TEST(Parsing, NumbersAreDecimalAndFinite) {
    EXPECT_EQ(parse_number(" +1.5e2 "), 150);
    EXPECT_EQ(parse_number("-.25"), -0.25);
    for (const char* bad : {"", "+", "++1", "1,5", "0x10", "inf", "nan", "1e999", "1e-999", "1e"})
        EXPECT_FALSE(parse_number(bad)) << bad;
}

}  // namespace
}  // namespace lintel::test
