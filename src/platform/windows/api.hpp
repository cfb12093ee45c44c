// The Windows API, without the macros that take ordinary names.
#pragma once

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#undef near
#undef far
#undef FAR
#undef NEAR
#define FAR
#define NEAR

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace lintel {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Null for either of the values that mean failure.
inline Handle own(HANDLE handle) {
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

inline std::error_code last_windows_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

inline std::wstring utf16_of(std::string_view text) {
    std::wstring wide(text.size(), 0);
    const auto size = static_cast<int>(text.size());
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

}  // namespace lintel
