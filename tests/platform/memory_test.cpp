#include "platform/memory.hpp"

#include "support/check.hpp"
#include "support/property.hpp"

namespace lintel::test {
namespace {

TEST(FindBytes, AgreesWithThePlainSearch) {
    for_each_seed(200, [](Random& random) {
        std::string subject;
        for (int count = 0; count < 300; ++count) subject += random.percent(90) ? 'a' : 'b';
        std::string text = subject.substr(random.between(0, 299), random.between(0, 60));
        if (random.percent(50)) text += 'b';
        EXPECT_EQ(find_bytes(subject, text), subject.find(text));
    });
}

}  // namespace
}  // namespace lintel::test
