#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>
#include "lintel/result.hpp"

namespace lintel {

/// Another program, with no input and no terminal. It runs on if it is not waited for.
class ChildProcess {
public:
    /// The first word names the program. No shell reads them. What it prints goes to the two
    /// files, or nowhere for an empty path.
    static Result<ChildProcess> start(const std::vector<std::string>& words,
                                      const std::filesystem::path& out = {},
                                      const std::filesystem::path& errors = {});

    /// Its exit status, or 128 and the number of the signal that ended it. Call it once.
    int wait() const;
    /// Asks it to quit, or on Windows ends it.
    void stop() const;
    /// Its process id, or on Windows its handle.
    std::intptr_t id() const { return id_; }

private:
    explicit ChildProcess(std::intptr_t id) : id_(id) {}

    std::intptr_t id_;
};

}  // namespace lintel
