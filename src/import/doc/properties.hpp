#pragma once

#include <map>
#include <string>
#include <string_view>

#include "core/text.hpp"
#include "import/io/place.hpp"

namespace lintel::doc {

/// Values stay text, so a number means the same whichever type the editor gave it.
struct Property {
    std::string value;
    Place place;
};

/// Custom properties, by name in any letter case.
class Properties {
public:
    void set(std::string_view name, Property property) {
        by_name_.insert_or_assign(lower(trim(name)), std::move(property));
    }

    /// `name` is in lower case. A blank value counts as none.
    const Property* find(std::string_view name) const {
        const auto found = by_name_.find(name);
        return found == by_name_.end() || trim(found->second.value).empty() ? nullptr
                                                                            : &found->second;
    }

    /// Takes from `farther` whatever is not set here.
    void inherit(const Properties& farther) {
        by_name_.insert(farther.by_name_.begin(), farther.by_name_.end());
    }

private:
    std::map<std::string, Property, std::less<>> by_name_;
};

}  // namespace lintel::doc
