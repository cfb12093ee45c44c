#pragma once

#include "net/enet/enet_transport.hpp"
#include "net/peer.hpp"

namespace lintel {

/// What a player has asked for, on the command line or in a menu.
struct OnlineRequest {
    std::optional<net::Address> host;
    std::optional<net::Address> join;
    std::string code;

    bool is_made() const { return host || join; }
    NetworkRole role() const { return host ? NetworkRole::host : NetworkRole::guest; }
    /// From a script's request to `host` or to `join`.
    static Result<OnlineRequest> of(const Request& request);
};

/// A session's part in a game over the real network, in real time.
class Online {
public:
    /// `options` need no identity or code. A host first waits until there are so many `players`.
    static Result<std::unique_ptr<Online>> start(Session& session, OnlineRequest request,
                                                 net::PeerOptions options, int players);
    Online(const Online&) = delete;
    Online& operator=(const Online&) = delete;
    ~Online() { peer_->leave(); }

    /// Also prints any news.
    void update(const net::Peer::Source& source);
    const net::Peer& peer() const { return *peer_; }
    /// What a host has to tell his guests. Empty for a guest.
    const std::string& invitation() const { return invitation_; }
    net::Time elapsed() const;

private:
    Online(std::unique_ptr<net::Transport> transport, std::unique_ptr<net::Peer> peer,
           std::string invitation)
        : transport_(std::move(transport)),
          peer_(std::move(peer)),
          invitation_(std::move(invitation)) {}

    std::unique_ptr<net::Transport> transport_;
    std::unique_ptr<net::Peer> peer_;
    std::string invitation_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace lintel
