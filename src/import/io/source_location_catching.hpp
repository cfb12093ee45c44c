#pragma once

#include "core/diagnostics.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// Runs `load(sources)`, and turns what a reader throws into a `Result`.
template <typename Load>
auto catching(const std::filesystem::path& path, Warnings& warnings, Load load)
    -> Result<decltype(load(std::declval<Sources&>()))> {
    Sources sources(warnings);
    try {
        return load(sources);
    } catch (const Rejection& rejection) {
        return tl::unexpected(rejection.diagnostic);
    } catch (const std::bad_alloc&) {
        return fail(path.generic_string(),
                    "there is not enough memory to load this; make it smaller");
    }
}

}  // namespace lintel
