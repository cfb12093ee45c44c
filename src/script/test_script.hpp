#pragma once

#include "script/vm.hpp"

namespace lintel {

/// The game that a test script plays, which has scripts of its own.
class TestRig {
public:
    /// The same objects throughout, whatever is played or restarted.
    virtual VmEnvironment environment() = 0;
    /// Changes whenever the world is made anew.
    virtual std::uint64_t visit_number() = 0;

    virtual Result<void> restart() = 0;
    /// Plays keys such as "right:30 action:1".
    virtual Result<void> press(std::string_view keys) = 0;
    virtual void report(std::string_view test, const std::optional<Diagnostic>& failure) = 0;

protected:
    ~TestRig() = default;
};

/// Runs each `test(name, body)` of a script, and reports it; or else the whole script as one test
/// with no name.
void run_test_script(const Script& script, TestRig& rig);

}  // namespace lintel
