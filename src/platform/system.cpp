#include "platform/system.hpp"

#include <algorithm>
#include "core/text.hpp"

namespace lintel {

bool is_device_name(std::string_view name) {
    std::string stem = lower(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    if (stem.starts_with("com") || stem.starts_with("lpt"))
        return std::ranges::count(split("1 2 3 4 5 6 7 8 9 ¹ ² ³", " "), stem.substr(3)) > 0;
    return std::ranges::count(split("con prn aux nul conin$ conout$", " "), stem) > 0;
}

}  // namespace lintel
