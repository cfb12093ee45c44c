#pragma once

#include <limits>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include "core/geometry.hpp"
#include "core/value.hpp"

namespace lintel {

/// Thrown on reading damaged bytes. The reader of each format catches it.
class MalformedData : public std::exception {};

/// Writes fields, or reads them back, so that one function lays out a format both ways. Numbers
/// take as few bytes as they need, in one order on every machine. Reading checks the range of each.
class Archive {
public:
    Archive() = default;
    explicit Archive(std::string_view bytes) : is_reading_(true), unread_(bytes) {}

    bool is_reading() const { return is_reading_; }
    std::string take_bytes() { return std::move(written_); }
    void expect_end() const { require(unread_.empty()); }
    void require(bool holds) const {
        if (is_reading_ && !holds) throw MalformedData();
    }

    /// An integer, an enumerator or a flag.
    template <typename T>
    void number(T& value, std::type_identity_t<T> low, std::type_identity_t<T> high) {
        auto wide =
            static_cast<std::int64_t>(value);  // NOLINT(bugprone-signed-char-misuse): a number.
        integer(wide);
        require(wide >= static_cast<std::int64_t>(low) && wide <= static_cast<std::int64_t>(high));
        value = static_cast<T>(wide);
    }
    template <typename T>
    void number(T& value) {
        static_assert(sizeof(T) < sizeof(std::int64_t));
        number(value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
    }
    void integer(std::int64_t& value);
    void bits(std::uint64_t& value);
    void text(std::string& value);
    /// The same bytes as `text`. What is read points into the archive's input.
    void view(std::string_view& value);
    void value(Value& value);

    /// `each(element)` writes or reads one element.
    template <typename T, typename Each>
    void list(std::vector<T>& elements, Each each) {
        std::size_t count = elements.size();
        number(count, 0, is_reading_ ? unread_.size() : count);
        for (std::size_t index = 0; index < count; ++index)
            each(is_reading_ ? elements.emplace_back() : elements[index]);
    }
    template <typename T, typename Each>
    void optional(std::optional<T>& maybe, Each each) {
        bool is_set = maybe.has_value();
        number(is_set);
        if (is_set) each(maybe ? *maybe : maybe.emplace());
    }

private:
    bool is_reading_ = false;
    std::string_view unread_;
    std::string written_;
};

}  // namespace lintel
