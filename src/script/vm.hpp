#pragma once

#include <functional>
#include <map>
#include <memory>
#include "core/diagnostics.hpp"
#include "schema/requests.hpp"
#include "sim/maps/snapshot.hpp"

namespace lintel {

/// Scripts' only access to what is no part of play: saves, options and the terminal. Whoever
/// answers can log the answers, and give them again to repeat a run.
class HostApi {
public:
    virtual Values ask(const Request& request) = 0;
    virtual void print(std::string_view line) = 0;

protected:
    ~HostApi() = default;
};

/// Behaviours that are written in C++, by the names of the modules that they take the place of.
using NativeBehaviors = std::map<std::string, std::function<void(World&, ActorIndex)>, std::less<>>;

/// What scripts can reach while they run.
struct VmEnvironment {
    World& world;
    HostApi& host_api;
    Warnings& warnings;
    const NativeBehaviors* behaviors = nullptr;
    Snapshot* snapshot = nullptr;  ///< Of the visit. It is taken again once the title has closed.
};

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
    Result<void> enter(const VmEnvironment& around, bool is_new_game);
    /// Follows each step of the world. `has_played` is false if play stood still in it.
    Result<void> step(const VmEnvironment& around, bool has_played);

    /// As the hero leaves: runs what is half done to its end, with no time passing. Returns false
    /// if that needs further ticks, as for a text to be read.
    Result<bool> finish_jobs(const VmEnvironment& around);

    Memory memory() const;
    void restore(const Memory& memory);

private:
    std::unique_ptr<Host> host_;
};

/// The first syntax error of a script, if it has one.
std::optional<Diagnostic> syntax_error_of(const Script& script);

}  // namespace lintel
