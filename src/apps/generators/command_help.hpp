#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace lintel::manual {

/// What a shell should offer for a value.
enum class Offer : std::uint8_t { nothing, files, folders, choices };

struct Option {
    std::vector<std::string> names;  ///< With their dashes; empty for the command's own argument.
    std::string shape;               ///< Such as "WxH"; empty for a flag.
    std::string help;
    bool is_required = false;

    Offer offer() const {
        if (shape == "DIR") return Offer::folders;
        if (shape == "PATH" || shape == "FILE" || shape.starts_with("OUT.")) return Offer::files;
        return shape.find('|') != std::string::npos ? Offer::choices : Offer::nothing;
    }
};

struct Command {
    std::string name;
    std::string summary;
    std::string notes;
    Option argument;
    std::vector<Option> options;
};

using Outline = std::vector<Command>;

std::string man_page(const Outline& commands);
std::string bash_completion(const Outline& commands);
std::string zsh_completion(const Outline& commands);
std::string fish_completion(const Outline& commands);

/// `text`, with what `table` gives in place of each letter that it has.
inline std::string escaped(std::string_view text, const std::map<char, std::string_view>& table) {
    std::string result;
    for (const char& letter : text)
        result += table.contains(letter) ? table.at(letter) : std::string_view(&letter, 1);
    return result;
}

}  // namespace lintel::manual
