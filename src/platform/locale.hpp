#pragma once

#include <clocale>

namespace lintel {

/// Lua reads, writes and compares text by the thread's locale.
class PlainLocale {
public:
    PlainLocale() {
        static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
        before_ = uselocale(plain);
    }
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale() { uselocale(before_); }

private:
    locale_t before_;
};

}  // namespace lintel
