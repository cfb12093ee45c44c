#pragma once

#include "core/value.hpp"
#include "schema/table.hpp"

// What scripts can ask of the program around the game: saves, options and quitting. Each answer is
// logged under the name of its request, so that a replay can give it again.
namespace lintel {

/// The comments give the arguments and the answer. A refusal is `false`, and then the reason.
enum class RequestKind : std::uint8_t {
    can_save,         ///< -> whether there is a folder for saves
    autosaves,        ///< -> whether the game saves itself
    save,             ///< (slot, label) -> true. The save is written at the end of the tick.
    saved,            ///< (slot) -> true, and "saved", "pending" or "loaded"
    load,             ///< (slot) -> true, and the save. It is loaded before the next tick.
    slot,             ///< (slot) -> true, label, ticks, health, max health, date; false if empty
    saves,            ///< -> for each save from the newest: its slot, and those five values
    last_slot,        ///< -> the slot that the player last used, if any
    unsaved,          ///< -> "play" or "auto", if that has progress that no other slot has
    offers_continue,  ///< -> whether to show the built-in title menu
    option,           ///< (option) -> true, and its value
    set_option,       ///< (option, value) -> true
    binding,          ///< (control) -> true, its keys, its pad buttons
    rebind,           ///< (control) -> the same. The next key or button is then bound to it.
    is_rebinding,     ///< -> whether a control is waiting for a key
    restart,          ///< -> true. A new game starts before the next tick.
    quit,             ///< -> true
    drop_out,         ///< -> true. The player who asks then leaves the others.
    network,          ///< -> "none" if it cannot be used; or "offline", "host" or "guest"
    host,             ///< -> true. The program then begins to listen for guests.
    join,             ///< (address, code) -> true. The program then calls that host.
    too_slow,         ///< Logged by the engine when a load gives up on a save's replay tail.
    unknown,          ///< A name that a later version has added.
};

struct RequestInfo {
    RequestKind id;
    std::string_view name;  ///< In the engine's Lua, and in saves and recordings.
    /// Over the network, the machine of the player who asks sees to it. The host sees to the rest.
    bool is_personal = false;
    bool is_for_scripts = true;
};

inline constexpr auto request_kinds = [] {
    using enum RequestKind;
    return table<RequestInfo>({
        {can_save, "can_save"},
        {autosaves, "autosaves"},
        {save, "save"},
        {saved, "saved"},
        {load, "load"},
        {slot, "slot"},
        {saves, "saves"},
        {last_slot, "last_slot"},
        {unsaved, "unsaved"},
        {offers_continue, "offers_continue"},
        {option, "option", true},
        {set_option, "set_option", true},
        {binding, "binding", true},
        {rebind, "rebind", true},
        {is_rebinding, "is_rebinding", true},
        {restart, "restart"},
        {quit, "quit", true},
        {drop_out, "drop_out", true},
        {network, "network"},
        {host, "host"},
        {join, "join"},
        {too_slow, "too_slow", false, false},
        {unknown, "unknown", false, false},
    });
}();

struct Request {
    RequestKind kind;
    std::string name;  ///< Of the slot, option or control.
    Value value;
    int player = 0;  ///< Whose script asks.
};

inline constexpr std::string_view auto_slot = "auto";
inline constexpr std::string_view quick_slot = "quick";
/// The slots that the built-in menus show. A game's scripts may use others too.
inline constexpr auto menu_slots =
    std::to_array<std::string_view>({"1", "2", "3", auto_slot, quick_slot});
/// The first so many are those that the player saves to.
inline constexpr std::size_t numbered_slot_count = 3;

}  // namespace lintel
