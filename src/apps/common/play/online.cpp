#include "apps/common/play/online.hpp"

#include <iostream>
#include "net/guest.hpp"
#include "net/host.hpp"
#include "net/identity.hpp"

namespace lintel {

Result<OnlineRequest> OnlineRequest::of(const Request& request) {
    if (request.kind == RequestKind::host) return OnlineRequest{.host = net::Address{}};
    const auto* code = std::get_if<std::string>(&request.value);
    const auto address = net::Address::parse(request.name, false);
    if (!address)
        return fail("", "{} is no address; write it as in 192.168.1.20", in_quotes(request.name));
    return OnlineRequest{.join = address, .code = code != nullptr ? *code : ""};
}

Result<std::unique_ptr<Online>> Online::start(Session& session, OnlineRequest request,
                                              net::PeerOptions options, int players) {
    if (session.content().players == 1) return tl::unexpected(too_many_players(2, 1));
    options.code = trim(request.code);
    if (request.host && options.code.empty()) options.code = net::random_code();
    if (options.code.empty() || options.code.size() > net::limits::code_bytes ||
        find_invalid_utf8(options.code) != std::string::npos)
        return fail("", "that is no code; give the host's, which has 1 to {} letters",
                    net::limits::code_bytes);
    auto transport = request.host ? net::listen_on(*request.host) : net::line_to(*request.join);
    if (!transport) return tl::unexpected(transport.error());
    options.identity = net::identity_of(session.content());
    session.services().set_network(request.role());

    std::unique_ptr<net::Peer> peer;
    std::string invitation;
    if (request.host) {
        invitation = fmt::format("port {}, code {}", request.host->port, options.code);
        std::cerr << "lintel: hosting on " + invitation + '\n';
        peer = std::make_unique<net::Host>(session, **transport, std::move(options), players);
    } else {
        peer = std::make_unique<net::Guest>(session, **transport, std::move(options));
    }
    return std::unique_ptr<Online>(
        new Online(std::move(*transport), std::move(peer), std::move(invitation)));
}

net::Time Online::elapsed() const {
    return std::chrono::duration_cast<net::Time>(std::chrono::steady_clock::now() - start_);
}

void Online::update(const net::Peer::Source& source) {
    peer_->update(elapsed(), source);
    for (const std::string& line : peer_->take_news()) std::cerr << "lintel: " + line + '\n';
}

}  // namespace lintel
