#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "platform/child_process.hpp"
#include "platform/system.hpp"
#include "support/scratch.hpp"

namespace lintel::test {

/// It may start with `env`, and its NAME=VALUE and `-u NAME`, on Windows too.
using Command = std::vector<std::string>;

/// The target whose player comes with the program, and the variable that moves a user's saves.
inline const std::string own_target = is_windows ? "windows" : "linux";
inline const std::string data_variable = is_windows ? "APPDATA=" : "XDG_DATA_HOME=";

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
    /// Not on Windows.
    void signal(int number) const;
    Outcome wait();

private:
    Scratch files_;
    std::optional<ChildProcess> child_;
};

/// An empty value unsets it.
void set_variable(const std::string& name, const std::string& value);

Outcome run(const Command& command);
/// Runs the program that was built with these tests.
Outcome lintel(Command arguments);

/// Polls until `done` holds; false if it never does within a generous time.
bool eventually(const std::function<bool()>& done);

}  // namespace lintel::test
