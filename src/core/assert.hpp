// Assertions state what the engine's own code guarantees. Bad content is never one: it gets a
// `Diagnostic`.
#pragma once

#include <cstdio>
#include <cstdlib>

namespace lintel {

[[noreturn, gnu::cold]] inline void assertion_failed(const char* claim, const char* file,
                                                     int line) {
    std::fprintf(stderr, "%s:%d: internal error: %s does not hold\n", file, line, claim);
    std::abort();
}

}  // namespace lintel

/// Checked in every build, so keep it out of loops over thousands of actors or pixels.
#define LINTEL_ASSERT(claim) \
    ((claim) ? void() : ::lintel::assertion_failed(#claim, __FILE__, __LINE__))

/// Checked in debug builds only, for hot loops and costly claims.
#ifdef NDEBUG
#define LINTEL_DEBUG_ASSERT(claim) static_cast<void>(sizeof(claim))
#else
#define LINTEL_DEBUG_ASSERT(claim) LINTEL_ASSERT(claim)
#endif
