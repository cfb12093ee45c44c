// A libFuzzer target for the reader of network packets.
#include <cstdlib>
#include "net/messages.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lintel::net;
    const auto message = decode_message({reinterpret_cast<const char*>(data), size});
    if (!message) return 0;
    // Whatever is accepted can be sent on, and means the same.
    const std::string again = encoded(*message);
    const auto same = decode_message(again);
    if (!same || encoded(*same) != again) std::abort();
    return 0;
}
