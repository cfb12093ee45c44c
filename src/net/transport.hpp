// What the host and his guests need of a network. enet/ has the real one, and tests simulate one.
#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace lintel::net {

/// Since any fixed moment.
using Time = std::chrono::milliseconds;
/// Never used twice.
using Connection = std::uint32_t;

enum class Delivery : std::uint8_t {
    reliable,    ///< Once, and in order.
    best_effort  ///< It may be lost, repeated or overtaken.
};

class Transport {
public:
    struct Event {
        enum class Kind : std::uint8_t { opened, packet, closed };

        Kind kind = Kind::packet;
        Connection connection = 0;
        std::string bytes;
    };

    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;
    virtual ~Transport() = default;

    /// Sends what is waiting, and hands over what has come. It never waits, and its work is
    /// bounded.
    virtual std::vector<Event> poll() = 0;
    virtual void send(Connection to, std::string_view bytes, Delivery delivery) = 0;
    /// What was sent reliably is delivered first. Nothing more is heard of the connection.
    virtual void close(Connection connection) = 0;
    /// For a guest: calls the host, and gives up any earlier call.
    virtual void dial() = 0;
};

}  // namespace lintel::net
