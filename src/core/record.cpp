#include "core/record.hpp"

#include <map>

namespace lintel {
namespace {

/// A field is its name, its value and its parts. A name is spelled out once, and then numbered.
class TreeLayout {
public:
    explicit TreeLayout(Archive& archive) : archive_(archive) {}

    void serialize(Field& field, int depth = 0) {
        constexpr int deepest = 200;
        constexpr int max_fields = 4'000'000;
        archive_.require(depth <= deepest && ++fields_ <= max_fields);
        name(field.name);
        archive_.value(field.value);
        archive_.list(field.parts, [&](Field& part) { serialize(part, depth + 1); });
    }

private:
    void name(std::string& text) {
        constexpr std::size_t longest = 64;
        std::size_t number =
            archive_.is_reading() ? 0 : numbers_.try_emplace(text, names_.size()).first->second;
        archive_.number(number, 0, names_.size());
        if (number == names_.size()) archive_.text(names_.emplace_back(text));
        text = names_[number];
        archive_.require(text.size() <= longest);
    }

    Archive& archive_;
    std::vector<std::string> names_;
    std::map<std::string, std::size_t> numbers_;
    int fields_ = 0;
};

}  // namespace

void Record::bits(std::string_view name, std::uint64_t& value) {
    auto number = static_cast<std::int64_t>(value);
    plain(name, number);
    value = static_cast<std::uint64_t>(number);
}

void Record::texts(std::string_view name, std::vector<std::string>& values) {
    list(name, values, [](Record& one, std::string& text) { one.text("", text); });
}

void Record::value(std::string_view name, Value& value) {
    if (!is_reading()) {
        written_->parts.push_back({std::string(name), value});
    } else if (const Field* field = find(name)) {
        value = field->value;
    }
}

const Field* Record::find(std::string_view name) const {
    const auto found =
        std::ranges::find_if(tree_->parts, [&](const Field& field) { return field.name == name; });
    return found == tree_->parts.end() ? nullptr : &*found;
}

std::optional<Record> Record::part(std::string_view name) {
    if (!is_reading()) return writing(written_->parts.emplace_back(Field{std::string(name)}));
    const Field* field = find(name);
    return field != nullptr ? std::optional(reading(*field)) : std::nullopt;
}

std::string bytes_of_tree(Field tree) {
    Archive archive;
    TreeLayout(archive).serialize(tree);
    return archive.take_bytes();
}

Field tree_of_bytes(std::string_view bytes) {
    Archive archive(bytes);
    Field tree;
    TreeLayout(archive).serialize(tree);
    archive.expect_end();
    return tree;
}

}  // namespace lintel
