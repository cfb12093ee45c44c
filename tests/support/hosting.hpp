#pragma once

#include "support/process.hpp"

namespace lintel::test {

/// The options with which to join a program on this machine, once it has said that it is hosting.
inline Command joining(const Process& host) {
    const auto word_after = [&](const std::string& words) {
        const std::string said = host.err();
        const std::size_t at = said.find(words);
        const std::string rest = at == std::string::npos ? "" : said.substr(at + words.size());
        return rest.substr(0, rest.find_first_of(",\r\n"));
    };
    if (!eventually([&] { return !word_after(", code ").empty(); }))
        throw std::runtime_error("it is not hosting: " + host.err());
    return {"--join", "127.0.0.1:" + word_after("on port "), "--code", word_after(", code ")};
}

}  // namespace lintel::test
