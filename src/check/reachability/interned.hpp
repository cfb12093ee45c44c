#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

namespace lintel::check {

/// Gives equal values one number, counting from 0.
template <typename Value>
class Interned {
public:
    std::uint32_t id_of(const Value& value) {
        const auto [entry, is_new] = ids_.try_emplace(value, values_.size());
        if (is_new) values_.push_back(&entry->first);
        return entry->second;
    }
    const Value& operator[](std::uint32_t id) const { return *values_[id]; }
    std::size_t size() const { return values_.size(); }

private:
    std::map<Value, std::uint32_t> ids_;
    std::vector<const Value*> values_;
};

inline void sort_unique(std::vector<std::uint32_t>& ids) {
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

}  // namespace lintel::check
