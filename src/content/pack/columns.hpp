#pragma once

#include <cstring>
#include "content/content.hpp"
#include "core/archive.hpp"

namespace lintel {

/// Writes records of named fields, or reads them back, so that one function describes both.
///
/// All the values of one field are stored together as a column, under a path such as
/// "/maps/actors/health". So each name is stored once, a reader never meets a column that it does
/// not know, and a field with no column keeps its default. Reading checks the range of each number,
/// defaults too, and throws `MalformedData`.
class Columns {
public:
    Columns() = default;
    /// `bytes` must outlive it.
    Columns(std::string_view bytes, int version);

    bool is_reading() const { return is_reading_; }
    void require(bool holds) const {
        if (is_reading_ && !holds) throw MalformedData();
    }
    std::string take_bytes();
    void expect_end() const;

    /// `fields()` calls `field` for each, and does nothing else: for format 1 it is repeated until
    /// all have been met in that format's order.
    template <typename Fields>
    void record(Fields fields) {
        const auto outer = std::exchange(pending_, current_->names);
        for (std::size_t left = 0; begin_pass(left);) fields();
        pending_ = outer;
    }
    /// `serialize()` writes or reads the field's value.
    template <typename Serialize>
    void field(std::string_view name, Serialize serialize) {
        Column* const outer = current_;
        if (!enter(name)) return;
        serialize();
        current_ = outer;
    }
    /// Whether the last record had a value for the field.
    bool has_field(std::string_view name) { return child(name).data != nullptr; }

    template <typename T>
    void number(T& value, std::type_identity_t<T> min, std::type_identity_t<T> max) {
        if (current_->data != nullptr) return current_->data->number(value, min, max);
        require(min <= value && value <= max);
    }
    /// How many of something follow. Each takes at least a byte, which bounds them all together.
    void count(std::size_t& value, std::size_t min = 0);
    void text(std::string& value) {
        if (current_->data != nullptr) current_->data->text(value);
    }
    void value(Value& value) {
        if (current_->data != nullptr) current_->data->value(value);
    }
    /// A position among `names`, stored by name. Returns false, and leaves it as it is, if the
    /// stored name is unknown.
    bool choice(std::size_t& index, std::span<const std::string_view> names);
    /// A bit for each of `names`, likewise. Unknown ones are left out.
    void bit_set(std::uint32_t& bits, std::span<const std::string_view> names);

    /// Numbers in bulk, each at its full width with its lowest byte first.
    template <typename T>
    void block(std::vector<T>& numbers) {
        std::string_view bytes(reinterpret_cast<char*>(numbers.data()), numbers.size() * sizeof(T));
        if (current_->data == nullptr) return;
        current_->data->view(bytes);
        if (!is_reading_) return;
        require(bytes.size() % sizeof(T) == 0);
        numbers.resize(bytes.size() / sizeof(T));
        if (!bytes.empty()) std::memcpy(numbers.data(), bytes.data(), bytes.size());
    }

private:
    struct Stored {
        std::vector<std::string_view> names;  ///< Of the choices that its numbers stand for.
        Archive data;
        bool is_known = false;
    };
    struct Column {
        std::string_view name;
        std::string path;
        /// Of its choices; or in format 1, of the fields of its records.
        std::vector<std::string_view> names;
        Archive* data = nullptr;  ///< Null if it is missing.
        std::vector<std::unique_ptr<Column>> children;
        std::size_t next_child = 0;
    };

    bool begin_pass(std::size_t& left) const;
    bool enter(std::string_view name);
    Column& child(std::string_view name);
    void store_names(std::span<const std::string_view> names);

    bool is_reading_ = false;
    /// Format 1 is one run of values with no names, which every column shares.
    std::optional<Archive> format_1_;
    std::span<const std::string_view> pending_;  ///< Format 1's fields that are yet to be read.
    std::map<std::string, Stored, std::less<>> stored_;  ///< By path.
    std::size_t elements_left_ = 0;
    Column root_;
    Column* current_ = &root_;
};

/// Long sounds lie apart from the columns, so that they can be read as they play.
struct LongSounds {
    StoredBytes read;
    std::string* written = nullptr;  ///< Null keeps them in the columns.
};

/// Writes or reads all of `content`; it is in layout.cpp.
void serialize_content(Columns& columns, Content& content, const LongSounds& long_sounds);

}  // namespace lintel
