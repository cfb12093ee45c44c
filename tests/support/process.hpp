#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

#include "support/scratch.hpp"

namespace lintel::test {

using Command = std::vector<std::string>;

struct Outcome {
    int status = -1;  ///< 128 and the signal's number if one ended it.
    std::string out;
    std::string err;
};

/// A program running beside the test. It is ended, if need be, when this is destroyed.
class Process {
public:
    explicit Process(const Command& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// What it has printed so far.
    std::string out() const { return read_file(files_.path("out")); }
    std::string err() const { return read_file(files_.path("err")); }
    void signal(int number) const;
    Outcome wait();

private:
    Scratch files_;
    pid_t id_ = 0;
};

Outcome run(const Command& command);
/// Runs the program that was built with these tests.
Outcome lintel(Command arguments);

/// Polls until `done` holds; false if it never does within a generous time.
bool eventually(const std::function<bool()>& done);

}  // namespace lintel::test
