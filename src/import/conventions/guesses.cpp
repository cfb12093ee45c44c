#include "import/conventions/guesses.hpp"

namespace lintel::conventions {

void Guess::add(std::string mark, const SourceLocation& evidence) {
    constexpr std::size_t most_marks = 64;
    if (marks.size() == most_marks || std::ranges::count(marks, mark) > 0) return;
    if (marks.empty()) place = evidence;
    marks.push_back(std::move(mark));
}

std::string mark_of_name(const Census& census, const std::string& name) {
    const std::string stem = name.substr(0, name.find_last_not_of("0123456789 _-") + 1);
    return mark_for(Term::object,
                    stem != name && census.is_numbered_alike(stem) ? stem + "*" : name);
}

std::string mark_of_class(const Census& census, const Piece& piece, Meanings meanings) {
    const std::vector<std::string_view> names = piece.classes();
    const auto found = std::ranges::find_if(
        names, [&](std::string_view name) { return census.read(name).has(meanings); });
    const std::string_view name = found != names.end() ? *found : names.front();
    // An LDtk entity's name has the capitals that its class has lost.
    const bool is_name = piece.object != nullptr && lower(piece.object->name) == name;
    return mark_for(Term::type, is_name ? piece.object->name : name);
}

std::optional<std::string> mark_of_property(const Census& census, const Piece& piece,
                                            Meanings meanings) {
    constexpr Meanings harmless = word::stuff | word::editor | word::player;
    const auto means_it = [&](Reading words) {
        return words.has(meanings) && words.has_only(meanings | harmless);
    };
    std::optional<std::string> mark;
    piece.for_each_property([&](std::string_view name, std::string_view value) {
        constexpr std::size_t longest_value = 40;
        // A number other than 1 is a measure of something.
        const std::optional<bool> flag = parse_bool(value);
        if (flag == false || value.size() > longest_value || (!flag && parse_number(value))) return;
        const Reading key = census.read(name);
        if (flag) {
            // An engine's prefix, or a word such as "tall", changes little.
            const bool is_near = key.has(meanings & word::collision) && key.unknown_words <= 1 &&
                                 !key.has(word::unrelated);
            if (means_it(key) || is_near) mark = mark_for(Term::property, name);
            return;
        }
        const Reading said = census.read(value);
        const bool says_what = key.has_only(harmless | word::passable) && name != "name";
        if ((means_it(said) && (says_what || means_it(key))) ||
            (means_it(key) && said.has(word::filler | word::stuff) && said.has_only(word::stuff)))
            mark = mark_for(Term::property, fmt::format("{}={}", name, value));
    });
    return mark;
}

}  // namespace lintel::conventions
