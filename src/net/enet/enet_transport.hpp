// The real network: UDP over IPv4, through ENet.
#pragma once

#include <memory>
#include <optional>
#include "lintel/result.hpp"
#include "net/transport.hpp"

namespace lintel::net {

struct Address {
    static constexpr std::uint16_t usual_port = 7420;

    std::string host;  ///< A name or a number. To listen on none is to listen on all.
    std::uint16_t port = usual_port;

    /// "HOST:PORT", "HOST", or with `may_be_port` "PORT" alone.
    static std::optional<Address> parse(std::string_view text, bool may_be_port);
};

/// With port 0 the system picks one, and `address` is told of it.
Result<std::unique_ptr<Transport>> listen_on(Address& address);
/// It takes no calls. `dial` then calls the address.
Result<std::unique_ptr<Transport>> line_to(const Address& address);

}  // namespace lintel::net
