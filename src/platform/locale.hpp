#pragma once

namespace lintel {

/// Puts this thread in the "C" locale while it lives. Lua reads, writes and compares text by it.
class PlainLocale {
public:
    PlainLocale();
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale();

private:
    void* previous_;
};

}  // namespace lintel
