#pragma once

#include <functional>

#include "core/random.hpp"

namespace lintel::test {

/// Calls `check` with `count` differently seeded generators, the same ones in every run. It stops
/// at the first seed that fails, and names it.
void for_each_seed(int count, const std::function<void(Random&)>& check);

}  // namespace lintel::test
