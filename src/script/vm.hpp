#pragma once

#include "script/vm/environment.hpp"

namespace lintel {

struct Host;

/// The scripts of the map that the hero is on. After a failure it must `enter` or be restored.
class Vm {
public:
    /// It fits only the `Vm` that made it.
    using Memory = std::vector<std::byte>;

    Vm();
    Vm(Vm&& other) noexcept;
    Vm& operator=(Vm&& other) noexcept;
    ~Vm();

    /// Forgets everything, and starts the scripts of a world that has just been made.
    Result<void> enter(const VmEnvironment& environment, bool is_new_game);
    /// Follows each step of the world. `has_played` is false if play stood still in it.
    Result<void> step(const VmEnvironment& environment, bool has_played);

    /// As the hero leaves: runs what is half done to its end, with no time passing. Returns false
    /// if that needs further ticks, as for a text to be read.
    Result<bool> finish_jobs(const VmEnvironment& environment);

    Memory memory() const;
    void restore(const Memory& memory);

private:
    std::unique_ptr<Host> host_;
};

/// The first syntax error of a script, if it has one.
std::optional<Diagnostic> syntax_error_of(const Script& script);

/// The game that a test script plays, which has scripts of its own.
class TestRig {
public:
    /// The same objects throughout, whatever is played or restarted.
    virtual VmEnvironment environment() = 0;
    /// Changes whenever the world is made anew.
    virtual std::uint64_t visit_number() = 0;

    virtual Result<void> restart() = 0;
    /// Plays each player's keys, such as "right:30 action:1". Whoever has none does not play.
    using PartyKeys = std::array<std::optional<std::string_view>, max_players>;
    virtual Result<void> press(const PartyKeys& keys) = 0;
    virtual void report(std::string_view test, const std::optional<Diagnostic>& failure) = 0;

protected:
    ~TestRig() = default;
};

/// Runs each `test(name, body)` of a script, and reports it; or else the whole script as one test
/// with no name.
void run_test_script(const Script& script, TestRig& rig);

}  // namespace lintel
