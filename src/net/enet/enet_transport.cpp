#include "net/enet/enet_transport.hpp"

#include <map>
#include "core/diagnostics.hpp"
#include "core/text.hpp"
#include "net/limits.hpp"
// Last, since on Windows it defines macros with common names.
#include <enet/enet.h>

namespace lintel::net {
namespace {

constexpr std::size_t channels = 2;

class EnetTransport final : public Transport {
public:
    EnetTransport(ENetHost* host, ENetAddress remote, std::size_t packet_bytes)
        : host_(host), remote_(remote) {
        // Up to this, the peer can tell the sender that it was too much.
        host->maximumPacketSize = 2 * packet_bytes;
        host->maximumWaitingData = 4 * packet_bytes + (1U << 18U);
    }
    EnetTransport(const EnetTransport&) = delete;
    EnetTransport& operator=(const EnetTransport&) = delete;

    /// Waits a moment for farewells to be heard.
    ~EnetTransport() override {
        constexpr enet_uint32 longest_ms = 500;
        while (!peers_.empty()) close(peers_.begin()->first);
        const auto is_closing = [](const ENetPeer& peer) {
            return peer.state == ENET_PEER_STATE_DISCONNECT_LATER ||
                   peer.state == ENET_PEER_STATE_DISCONNECTING;
        };
        const enet_uint32 start = enet_time_get();
        while (std::any_of(host_->peers, host_->peers + host_->peerCount, is_closing) &&
               enet_time_get() - start < longest_ms) {
            ENetEvent event;
            if (enet_host_service(host_, &event, 10) > 0) enet_packet_destroy(event.packet);
        }
        enet_host_destroy(host_);
    }

    std::vector<Event> poll() override {
        constexpr int most = 1024;
        std::vector<Event> events;
        ENetEvent event;
        for (int count = 0; count < most && enet_host_service(host_, &event, 0) > 0; ++count) {
            if (event.type == ENET_EVENT_TYPE_CONNECT) {
                events.push_back({Event::Kind::opened, open(event.peer)});
                continue;
            }
            const auto known = std::ranges::find(peers_, event.peer, &Peers::value_type::second);
            if (known != peers_.end() && event.type == ENET_EVENT_TYPE_RECEIVE) {
                const auto* bytes = reinterpret_cast<const char*>(event.packet->data);
                events.push_back(
                    {Event::Kind::packet, known->first, {bytes, event.packet->dataLength}});
            } else if (known != peers_.end()) {
                events.push_back({Event::Kind::closed, known->first});
                peers_.erase(known);
            }
            enet_packet_destroy(event.packet);
        }
        return events;
    }

    void send(Connection to, std::string_view bytes, Delivery delivery) override {
        const auto peer = peers_.find(to);
        if (peer == peers_.end()) return;
        const bool is_reliable = delivery == Delivery::reliable;
        ENetPacket* packet = enet_packet_create(
            bytes.data(), bytes.size(),
            is_reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
        // The limit is on what comes in, but ENet holds what goes out to it too.
        const std::size_t limit =
            std::exchange(host_->maximumPacketSize, limits::host_packet_bytes);
        if (packet != nullptr && enet_peer_send(peer->second, is_reliable ? 0 : 1, packet) < 0)
            enet_packet_destroy(packet);
        host_->maximumPacketSize = limit;
        enet_host_flush(host_);
    }

    void close(Connection connection) override {
        if (const auto peer = peers_.extract(connection))
            enet_peer_disconnect_later(peer.mapped(), 0);
    }

    void dial() override {
        peers_.clear();
        enet_peer_reset(host_->peers);
        enet_host_connect(host_, &remote_, channels, 0);
    }

private:
    using Peers = std::map<Connection, ENetPeer*>;

    Connection open(ENetPeer* peer) {
        const auto silence = static_cast<enet_uint32>(limits::silence.count());
        enet_peer_timeout(peer, 0, silence, silence);
        // It would take jitter for congestion, and drop what is already as little as can be sent.
        enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
        peers_[++last_connection_] = peer;
        return last_connection_;
    }

    ENetHost* host_;
    ENetAddress remote_;
    Peers peers_;
    Connection last_connection_ = 0;
};

Result<ENetAddress> resolved(const Address& address) {
    static const bool has_started = enet_initialize() == 0;
    if (!has_started) return fail("", "this system has no network; play on one screen");
    ENetAddress found{ENET_HOST_ANY, address.port};
    if (!address.host.empty() && enet_address_set_host(&found, address.host.c_str()) != 0)
        return fail("", "no computer is called {}; check the address", in_quotes(address.host));
    return found;
}

}  // namespace

std::optional<Address> Address::parse(std::string_view text, bool may_be_port) {
    text = trim(text);
    const std::size_t colon = text.find(':');
    const bool is_number = text.find_first_not_of("0123456789") == std::string_view::npos;
    if (colon == std::string_view::npos && !is_number) return Address{std::string(text)};
    const std::string_view host = is_number ? "" : trim(text.substr(0, colon));
    const auto port =
        parse_int(trim(is_number ? text : text.substr(colon + 1)), may_be_port ? 0 : 1, 65535);
    if (!port || (host.empty() && !may_be_port)) return std::nullopt;
    return Address{std::string(host), static_cast<std::uint16_t>(*port)};
}

Result<std::unique_ptr<Transport>> listen_on(Address& address) {
    const Result<ENetAddress> own = resolved(address);
    if (!own) return tl::unexpected(own.error());
    // Those who are being seen off take up room too.
    ENetHost* host = enet_host_create(&*own, 2 * limits::connections, channels, 0, 0);
    if (host == nullptr)
        return fail("",
                    "port {} cannot be opened; close any other game that is hosting, or choose "
                    "another port, on an address of this computer",
                    address.port);
    address.port = host->address.port;
    return std::make_unique<EnetTransport>(host, ENetAddress{}, limits::guest_packet_bytes);
}

Result<std::unique_ptr<Transport>> line_to(const Address& address) {
    const Result<ENetAddress> remote = resolved(address);
    if (!remote) return tl::unexpected(remote.error());
    ENetHost* host = enet_host_create(nullptr, 1, channels, 0, 0);
    if (host == nullptr) return fail("", "no connection can be opened; check the network");
    return std::make_unique<EnetTransport>(host, *remote, limits::host_packet_bytes / 2);
}

}  // namespace lintel::net
