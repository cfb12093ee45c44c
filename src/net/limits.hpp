// What a peer may send, and how long it may take. docs/together.md lists them.
#pragma once

#include "net/transport.hpp"

namespace lintel::net::limits {

inline constexpr std::size_t guest_packet_bytes = 8 << 10;
inline constexpr std::size_t host_packet_bytes = 16 << 20;  ///< It may hold a save.
inline constexpr int packets_per_second = 600;
inline constexpr std::uint32_t ticks_per_packet = 128;
inline constexpr std::size_t answers_per_tick = 1024;
inline constexpr std::size_t values_per_answer = 8192;
inline constexpr std::size_t word_bytes = 256;
inline constexpr std::size_t code_bytes = 32;
/// A guest's input beyond the last confirmed tick.
inline constexpr std::uint32_t ticks_ahead = 256;
/// Confirmed ticks that a guest has yet to receive, or to play.
inline constexpr std::uint32_t ticks_behind = 7200;
/// Guests, and callers who have not yet been let in.
inline constexpr std::size_t connections = 8;

inline constexpr Time silence{10'000};
/// After a wrong code, before any other is looked at.
inline constexpr Time wrong_code_delay{2000};
/// For which a guest whose input is late holds up play. His hero then stands still.
inline constexpr Time lateness{1000};
/// For which a guest who has lost his host keeps calling.
inline constexpr Time redialling{30'000};

}  // namespace lintel::net::limits
