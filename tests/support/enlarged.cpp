#include "support/enlarged.hpp"

#include <fmt/format.h>
#include <regex>
#include "support/scene.hpp"

namespace lintel::test {
namespace {

using Rewrite = std::function<std::string(const std::string&)>;

std::string with_each_match(const std::string& text, const std::regex& pattern,
                            const Rewrite& rewrite) {
    std::string result;
    std::size_t done = 0;
    for (std::sregex_iterator at(text.begin(), text.end(), pattern), end; at != end; ++at) {
        result += text.substr(done, at->position() - done) + rewrite(at->str());
        done = at->position() + at->length();
    }
    return result + text.substr(done);
}

std::string with_numbers_times(const std::string& text, const std::regex& places, double factor) {
    static const std::regex number(R"(\d+(\.\d+)?)");
    return with_each_match(text, places, [&](const std::string& place) {
        return with_each_match(place, number, [&](const std::string& digits) {
            return fmt::format("{}", std::stod(digits) * factor);
        });
    });
}

std::string enlarged_xml(std::string text, double factor) {
    static const std::regex starter_tileset(R"([./a-z]*tilesets/world\.tsx)");
    static const std::regex in_pixels("<(object|image) [^>]*>");
    static const std::regex extent(R"re( (x|y|width|height)="[^"]*")re");
    static const std::regex length(
        R"re( (tilewidth|tileheight|points)="[^"]*"|name="(speed|sight|light|foot)"[^>]*)re");
    text = std::regex_replace(text, starter_tileset, "world.tsx");
    text = with_each_match(text, in_pixels, [&](const std::string& tag) {
        return with_numbers_times(tag, extent, factor);
    });
    return with_numbers_times(text, length, factor);
}

void enlarge_file(const std::filesystem::path& file, double factor, const Scratch& copy) {
    static const std::regex in_world(R"re("(x|y|width|height)": *-?\d+)re");
    // A speed that follows `ammo` is an item's. Terrain's is a factor.
    static const std::regex in_settings(R"(room = .*|ammo = .*\nspeed = .*)");
    const std::string name = file.filename().generic_string();
    const std::string extension = file.extension().generic_string();
    if (extension == ".png") {
        const Image image = read_image(file);
        const auto times = [&](int length) { return static_cast<int>(length * factor); };
        const auto over = [&](int length) { return static_cast<int>(length / factor); };
        copy.write(name, paint({times(image.size.width), times(image.size.height)},
                               [&](int x, int y) { return image.at(over(x), over(y)); }));
    } else if (extension == ".tmx" || extension == ".tsx") {
        copy.write(name, enlarged_xml(read_file(file), factor));
    } else if (extension == ".world") {
        copy.write(name, with_numbers_times(read_file(file), in_world, factor));
    } else if (extension == ".toml") {
        copy.write(name, with_numbers_times(read_file(file), in_settings, factor));
    }
}

}  // namespace

void enlarge(const std::filesystem::path& folder, double factor, const Scratch& copy) {
    for (const std::filesystem::path& from :
         {folder, {LINTEL_SOURCE_DIR "/assets/starter/tilesets"}}) {
        for (const auto& entry : std::filesystem::directory_iterator(from))
            enlarge_file(entry.path(), factor, copy);
    }
}

}  // namespace lintel::test
