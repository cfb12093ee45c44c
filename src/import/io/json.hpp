#pragma once

#include <optional>
#include "import/io/source_location.hpp"

namespace lintel {

/// A value in a JSON file, which knows its line. Asking for a member that is not there gives a
/// value that tests false, as null does; its readers return their fallback, or reject it if they
/// were given none. A number or a flag typed as a string counts.
class Json {
public:
    enum class Kind : std::uint8_t { null, flag, number, string, array, object };

    struct Node {
        double number = 0;      ///< Or a flag, or a string's index in `strings`.
        std::uint32_t key = 0;  ///< Index in `strings`.
        std::uint32_t end = 0;  ///< The first node after its contents.
        int line = 0;
        Kind kind = Kind::null;
    };
    struct Tree {
        SourceLocation place;
        std::vector<Node> nodes;  ///< In the file's order, each followed by all that is inside it.
        std::vector<std::string> strings;
    };

    /// Over the items of an array or the members of an object, in the file's order.
    struct Iterator {
        const Json* parent = nullptr;
        std::uint32_t index = 0;

        Json operator*() const {
            const Tree& tree = *parent->tree_;
            const bool is_item = parent->is(Kind::array);
            return {tree, index, is_item ? parent->key_ : tree.strings[tree.nodes[index].key]};
        }
        void operator++() { index = parent->tree_->nodes[index].end; }
        bool operator==(const Iterator&) const = default;
    };

    Json(const Tree& tree, std::uint32_t index, std::string_view key, bool exists = true)
        : tree_(&tree), key_(key), index_(index), exists_(exists) {}

    explicit operator bool() const { return kind() != Kind::null; }
    Kind kind() const { return exists_ ? node().kind : Kind::null; }
    bool is(Kind wanted) const { return kind() == wanted; }
    bool is_compound() const { return is(Kind::array) || is(Kind::object); }
    SourceLocation place() const { return tree_->place.on_line(line()); }
    int line() const { return node().line; }
    /// Its name in its object; for an item of an array, the array's.
    std::string_view key() const { return key_; }

    /// `key` must outlive the result.
    Json operator[](std::string_view key) const;

    Iterator begin() const;
    Iterator end() const { return {this, node().end}; }
    std::vector<Json> items() const;
    std::int64_t count() const;

    int integer(int low, int high, std::optional<int> fallback = {}) const;
    /// From `-limit` to `limit`.
    double number(double limit, std::optional<double> fallback = {}) const;
    bool flag(bool fallback) const;
    /// A string, or a number or flag as it would be typed.
    std::string text(std::string_view fallback = {}) const;

    /// Rejects this value: "'key' is 7; make it WANTED".
    [[noreturn]] void refuse(std::string_view wanted) const;

private:
    const Node& node() const { return tree_->nodes[index_]; }
    std::optional<double> as_number() const;

    const Tree* tree_;
    std::string_view key_;
    std::uint32_t
        index_;  ///< Its node; for a missing member, the node of the object that lacks it.
    bool exists_;
};

/// A parsed JSON file. Its values live as long as it does.
class JsonFile {
public:
    JsonFile(std::string_view text, SourceLocation place);
    explicit JsonFile(const std::filesystem::path& path);
    JsonFile(const JsonFile&) = delete;
    JsonFile& operator=(const JsonFile&) = delete;

    Json root() const { return {tree_, 0, "the file"}; }

private:
    Json::Tree tree_;
};

}  // namespace lintel
