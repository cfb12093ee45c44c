#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace lintel {

/// A row for each value of an enumeration. A row has that value as its `id`, and the `name` by
/// which it is stored and shown.
template <typename Row, std::size_t count>
struct Table : std::array<Row, count> {
    using Id = decltype(Row::id);

    constexpr const Row& operator[](Id id) const {
        return this->data()[static_cast<std::size_t>(id)];
    }
    constexpr std::optional<Id> find(std::string_view name) const {
        for (const Row& row : *this) {
            if (row.name == name) return row.id;
        }
        return std::nullopt;
    }
    constexpr std::array<std::string_view, count> names() const {
        std::array<std::string_view, count> all;
        for (std::size_t index = 0; index < count; ++index) all[index] = this->data()[index].name;
        return all;
    }
};

/// The row of an enumeration that needs no more than names.
template <typename Enum>
struct Named {
    Enum id;
    std::string_view name;
};

/// Does not compile unless the rows are in the order of their enumeration.
template <typename Row, std::size_t count>
constexpr Table<Row, count> table(const Row (&rows)[count]) {
    for (std::size_t index = 0; index < count; ++index) {
        if (static_cast<std::size_t>(rows[index].id) != index) throw "a row is out of order";
    }
    return {std::to_array(rows)};
}

}  // namespace lintel
