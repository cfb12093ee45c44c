// A network with delay, jitter, loss and outages, all from one seed. The benchmark uses it too.
#pragma once

#include <map>
#include <memory>
#include "core/random.hpp"
#include "net/transport.hpp"

namespace lintel::test {

class SimulatedNetwork {
public:
    struct Conditions {
        int round_trip_ms = 0;  ///< Without jitter.
        int jitter_ms = 0;      ///< Each way, at most. It lets packets overtake each other.
        int loss_percent = 0;   ///< As many again are repeated.
    };

    /// One machine. The first that is made is the host.
    class End final : public net::Transport {
    public:
        explicit End(SimulatedNetwork& network) : network_(network) {}

        std::vector<Event> poll() override {
            std::vector<Event> events;
            for (auto at = inbox_.begin(); at != inbox_.end() && at->first <= network_.now;
                 at = inbox_.erase(at)) {
                if (lines_.contains(at->second.connection)) events.push_back(std::move(at->second));
            }
            return events;
        }

        void send(net::Connection to, std::string_view bytes, net::Delivery delivery) override {
            // The headers of IP, UDP and ENet.
            constexpr std::size_t overhead = 20 + 8 + 12;
            bytes_sent += bytes.size() + overhead;
            post({Event::Kind::packet, to, std::string(bytes)}, delivery);
        }

        void close(net::Connection connection) override {
            post({Event::Kind::closed, connection}, net::Delivery::reliable);
            lines_.erase(connection);
        }

        void dial() override {
            lines_.clear();
            if (is_cut_off) return;
            End& host = *network_.ends_.front();
            const net::Connection connection = ++network_.last_connection_;
            lines_[connection] = {&host};
            host.lines_[connection] = {this};
            post({Event::Kind::opened, connection}, net::Delivery::reliable);
            host.post({Event::Kind::opened, connection}, net::Delivery::reliable);
        }

        bool is_cut_off = false;  ///< Nothing gets in or out. Reliable packets are lost for good.
        std::size_t bytes_sent = 0;

    private:
        struct Line {
            End* other = nullptr;
            net::Time last_reliable{0};
        };

        void post(Event event, net::Delivery delivery) {
            const auto found = lines_.find(event.connection);
            if (found == lines_.end()) return;
            Line& line = found->second;
            const auto [round_trip, jitter, loss] = network_.conditions;
            Random& random = network_.random_;
            const auto arrival = [&, round_trip = round_trip, jitter = jitter] {
                return network_.now + net::Time(round_trip / 2 + random.between(0, jitter));
            };
            const bool is_blocked = is_cut_off || line.other->is_cut_off;
            if (delivery == net::Delivery::reliable) {
                net::Time due = is_blocked ? net::Time::max() : arrival();
                while (!is_blocked && random.percent(loss)) due += net::Time(round_trip + 20);
                line.last_reliable = std::max(line.last_reliable, due);
                line.other->inbox_.emplace(line.last_reliable, std::move(event));
            } else if (!is_blocked && !random.percent(loss)) {
                if (random.percent(loss)) line.other->inbox_.emplace(arrival(), event);
                line.other->inbox_.emplace(arrival(), std::move(event));
            }
        }

        SimulatedNetwork& network_;
        std::map<net::Connection, Line> lines_;
        std::multimap<net::Time, Event> inbox_;
    };

    SimulatedNetwork(Conditions its_conditions, std::uint64_t seed)
        : conditions(its_conditions), random_(seed) {}

    End& add_machine() { return *ends_.emplace_back(std::make_unique<End>(*this)); }
    /// Lets a sixtieth of a second pass.
    void next_frame() { now = net::Time(++frames_ * 1000 / 60); }

    Conditions conditions;
    net::Time now{0};

private:
    Random random_;
    std::vector<std::unique_ptr<End>> ends_;
    net::Connection last_connection_ = 0;
    std::int64_t frames_ = 0;
};

}  // namespace lintel::test
