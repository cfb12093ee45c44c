#pragma once

#include <memory>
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

}  // namespace lintel
