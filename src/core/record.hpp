#pragma once

#include <span>
#include "core/archive.hpp"
#include "core/file_header.hpp"

namespace lintel {

/// Writes named fields, or reads them back, so that one function lays out a format both ways.
/// Reading skips a field that it does not know, and leaves a value as it is if its field is
/// missing. One of the wrong type or range throws `MalformedData`.
class Record {
public:
    static Record writing(Field& tree) { return {&tree, &tree}; }
    static Record reading(const Field& tree) { return {&tree, nullptr}; }

    bool is_reading() const { return written_ == nullptr; }
    void require(bool holds) const {
        if (is_reading() && !holds) throw MalformedData();
    }

    template <typename T>
    void number(std::string_view name, T& value,
                std::type_identity_t<T> low = std::numeric_limits<T>::min(),
                std::type_identity_t<T> high = std::numeric_limits<T>::max()) {
        auto wide = static_cast<std::int64_t>(value);  // NOLINT(bugprone-signed-char-misuse)
        if (!plain(name, wide)) return;
        require(wide >= static_cast<std::int64_t>(low) && wide <= static_cast<std::int64_t>(high));
        value = static_cast<T>(wide);
    }
    void bits(std::string_view name, std::uint64_t& value);
    void flag(std::string_view name, bool& value) { plain(name, value); }
    void text(std::string_view name, std::string& value) { plain(name, value); }
    void texts(std::string_view name, std::vector<std::string>& values);
    void value(std::string_view name, Value& value);

    /// An enumerator, by its entry in `names`. An unknown one counts as missing.
    template <typename Enum>
    void choice(std::string_view name, Enum& value, std::span<const std::string_view> names) {
        std::string word(names[static_cast<std::size_t>(value)]);
        text(name, word);
        const auto found = std::ranges::find(names, word);
        if (found != names.end()) value = static_cast<Enum>(found - names.begin());
    }

    /// `serialize(record)` lays out a group of fields.
    template <typename Serialize>
    void group(std::string_view name, Serialize serialize) {
        if (std::optional<Record> inner = part(name)) serialize(*inner);
    }
    /// `each(record, element)` writes or reads one element.
    template <typename T, typename Each>
    void list(std::string_view name, std::vector<T>& elements, Each each) {
        group(name, [&](Record& all) {
            if (is_reading()) elements.assign(all.tree_->parts.size(), T{});
            for (std::size_t index = 0; index < elements.size(); ++index) {
                Record one = is_reading() ? reading(all.tree_->parts[index])
                                          : writing(all.written_->parts.emplace_back());
                each(one, elements[index]);
            }
        });
    }
    template <typename T, typename Each>
    void optional(std::string_view name, std::optional<T>& maybe, Each each) {
        if (maybe || is_reading())
            group(name, [&](Record& inner) { each(inner, maybe ? *maybe : maybe.emplace()); });
    }

private:
    Record(const Field* tree, Field* written) : tree_(tree), written_(written) {}

    const Field* find(std::string_view name) const;
    std::optional<Record> part(std::string_view name);

    /// Returns false if it is missing.
    template <typename T>
    bool plain(std::string_view name, T& value) {
        if (!is_reading()) {
            written_->parts.push_back({std::string(name), value});
            return true;
        }
        const Field* field = find(name);
        if (field == nullptr) return false;
        require(std::holds_alternative<T>(field->value));
        value = std::get<T>(field->value);
        return true;
    }

    const Field* tree_;
    Field* written_;
};

std::string bytes_of_tree(Field tree);
/// Throws `MalformedData`.
Field tree_of_bytes(std::string_view bytes);

/// A whole file, whose fields `serialize(record)` writes.
template <typename Serialize>
std::string encode_file(Format format, Serialize serialize) {
    Field tree;
    Record record = Record::writing(tree);
    serialize(record);
    return with_header(format, bytes_of_tree(std::move(tree)));
}

/// What `read(tree)` makes of a file. `read_version_1` gives the tree of a file of that version.
/// Either may throw `MalformedData`. The error names no file.
template <typename Read>
auto decode_file(Format format, std::string_view bytes, Field (*read_version_1)(std::string_view),
                 Read read) -> Result<decltype(read(Field{}))> {
    const Result<FileBody> file = without_header(format, bytes);
    if (!file) return tl::unexpected(file.error());
    try {
        return read(file->version == 1 ? read_version_1(file->body) : tree_of_bytes(file->body));
    } catch (const MalformedData&) {
        return damaged(format);
    }
}

}  // namespace lintel
