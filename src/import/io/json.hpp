#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "import/io/source_location.hpp"

namespace lintel {

class JsonFile;

/// A value in a JSON file, which knows its line. Asking for a member that is not there gives a
/// value that tests false, as null does; its readers return their fallback, or reject it if they
/// were given none. A number or a flag typed as a string counts.
class Json {
public:
    enum class Kind : std::uint8_t { null, flag, number, string, array, object };

    explicit operator bool() const { return kind() != Kind::null; }
    Kind kind() const;
    bool is(Kind wanted) const { return kind() == wanted; }
    SourceLocation place() const;
    int line() const;
    /// Its name in its object; for an item of an array, the array's.
    std::string_view key() const { return key_; }

    /// `key` must outlive the result.
    Json operator[](std::string_view key) const;

    /// Calls `visit(value)` for each item of an array or member of an object, in the file's order.
    template <typename Visit>
    void for_each(Visit visit) const {
        for (auto child = first_child(); child; child = sibling_after(*child)) visit(*child);
    }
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
    friend class JsonFile;

    Json(const JsonFile& file, std::uint32_t index, std::string_view key, bool is_there = true)
        : file_(&file), key_(key), index_(index), is_there_(is_there) {}

    std::optional<Json> first_child() const;
    std::optional<Json> sibling_after(const Json& child) const;
    std::optional<Json> child_at(std::uint32_t index) const;
    std::optional<double> as_number() const;

    const JsonFile* file_;
    std::string_view key_;
    std::uint32_t index_;  ///< Of its object, if it is not there.
    bool is_there_;
};

/// A parsed JSON file. Its values live as long as it does.
class JsonFile {
public:
    JsonFile(std::string_view text, SourceLocation place);
    explicit JsonFile(const std::filesystem::path& path);
    JsonFile(const JsonFile&) = delete;
    JsonFile& operator=(const JsonFile&) = delete;
    ~JsonFile() = default;

    Json root() const { return {*this, 0, "the file"}; }

private:
    friend class Json;
    class Builder;

    /// Values lie in the file's order, each followed by all that is inside it.
    struct Node {
        double number = 0;      ///< Or a flag, or a string's index in `strings_`.
        std::uint32_t key = 0;  ///< Index in `strings_`.
        std::uint32_t end = 0;  ///< The first node after its contents.
        int line = 0;
        Json::Kind kind = Json::Kind::null;
    };

    SourceLocation place_;
    std::vector<Node> nodes_;
    std::vector<std::string> strings_;
};

}  // namespace lintel
