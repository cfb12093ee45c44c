#include "support/property.hpp"

#include <gtest/gtest.h>

namespace lintel::test {

void for_each_seed(int count, const std::function<void(Random&)>& check) {
    for (int seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(seed);
        check(random);
    }
}

}  // namespace lintel::test
