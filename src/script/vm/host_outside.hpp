#pragma once

#include <string_view>
#include "core/value.hpp"

namespace lintel {

/// The one door from scripts to what is no part of play: saves, options and the terminal. Whoever
/// answers can note the answers, and give them again to repeat a run.
class Outside {
public:
    virtual Values ask(std::string_view request, const Values& arguments) = 0;
    virtual void print(std::string_view line) = 0;

protected:
    ~Outside() = default;
};

}  // namespace lintel
