// How the system that this was built for differs from others.
#pragma once

#include <string>
#include <string_view>

namespace lintel {

#ifdef _WIN32
inline constexpr bool is_windows = true;
#else
inline constexpr bool is_windows = false;
#endif

/// Whether a file is usually found by its name in any letter case.
#if defined(_WIN32) || defined(__APPLE__)
inline constexpr bool ignores_letter_case = true;
#else
inline constexpr bool ignores_letter_case = false;
#endif

/// Whether Windows takes this for a device, as it does "con" and "NUL.txt". Any system may ask.
bool is_device_name(std::string_view name);

/// `stem`, marked if this system could not keep a file by that name.
inline constexpr char device_mark = '~';
inline std::string storable_name(std::string_view stem) {
    return std::string(stem) + std::string(is_windows && is_device_name(stem) ? 1 : 0, device_mark);
}

}  // namespace lintel
