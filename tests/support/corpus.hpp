#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>

namespace lintel::test {

/// Real files from other projects, which their licences keep out of this one. They are looked for
/// in `LINTEL_CORPUS`, or else in `shared/corpus` beside the checkout.
inline std::filesystem::path corpus() {
    const char* chosen = std::getenv("LINTEL_CORPUS");
    return chosen != nullptr ? chosen : LINTEL_SOURCE_DIR "/../shared/corpus";
}

class CorpusTest : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(corpus()))
            GTEST_SKIP() << "there is no corpus at " << corpus();
    }
};

}  // namespace lintel::test
