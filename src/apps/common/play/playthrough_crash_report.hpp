#pragma once

#include "game/session.hpp"

namespace lintel {

/// While it lasts, a crash of the program first writes the session's recording.
class CrashReport {
public:
    CrashReport(const Session& session, std::filesystem::path file);
    CrashReport(const CrashReport&) = delete;
    CrashReport& operator=(const CrashReport&) = delete;
    ~CrashReport();
};

}  // namespace lintel
