#include "core/archive.hpp"

#include <array>
#include <bit>
#include <cmath>

namespace lintel {

void Archive::bits(std::uint64_t& value) {
    if (!is_reading_) {
        std::uint64_t rest = value;
        for (; rest >= 128; rest >>= 7U) written_ += static_cast<char>(rest | 128U);
        written_ += static_cast<char>(rest);
        return;
    }
    value = 0;
    for (unsigned shift = 0;; shift += 7) {
        require(!unread_.empty() && shift < 64);
        const auto byte = static_cast<std::uint8_t>(unread_.front());
        unread_.remove_prefix(1);
        value |= std::uint64_t{byte & 127U} << shift;
        if (byte < 128) return;
    }
}

void Archive::integer(std::int64_t& value) {
    // The sign goes in the lowest bit, to keep small negative numbers short.
    auto folded = static_cast<std::uint64_t>(value) << 1U ^ (value < 0 ? ~std::uint64_t{0} : 0);
    bits(folded);
    value = static_cast<std::int64_t>(folded >> 1U ^ (0 - (folded & 1U)));
}

void Archive::text(std::string& value) {
    std::string_view bytes = value;
    view(bytes);
    if (is_reading_) value = bytes;
}

void Archive::view(std::string_view& value) {
    std::uint64_t size = value.size();
    bits(size);
    if (!is_reading_) {
        written_ += value;
        return;
    }
    require(size <= unread_.size());
    value = unread_.substr(0, size);
    unread_.remove_prefix(size);
}

void Archive::value(Value& value) {
    static const std::array<Value, 5> blanks{Value{}, false, std::int64_t{0}, 0.0, std::string()};
    std::size_t kind = value.index();
    number(kind, 0, blanks.size() - 1);
    if (is_reading_) value = blanks[kind];
    if (auto* flag = std::get_if<bool>(&value)) number(*flag);
    if (auto* count = std::get_if<std::int64_t>(&value)) integer(*count);
    if (auto* bytes = std::get_if<std::string>(&value)) text(*bytes);
    if (auto* real = std::get_if<double>(&value)) {
        auto pattern = std::bit_cast<std::uint64_t>(*real);
        bits(pattern);
        *real = std::bit_cast<double>(pattern);
        require(!std::isnan(*real));
    }
}

}  // namespace lintel
