#include <gmock/gmock.h>
#include "platform/files.hpp"
#include "save/save.hpp"
#include "save/slots.hpp"

namespace lintel::test {
namespace {

TEST(Bundle, EveryVersionStillOpens) {
    const std::string folder = LINTEL_SOURCE_DIR "/tests/fixtures/stored/";
    std::string bundle;
    std::string first_save;
    ASSERT_FALSE(Disk::real().read(folder + "bundle-1.saves", bundle));
    ASSERT_FALSE(Disk::real().read(folder + "save-1.save", first_save));
    const auto slots = decode_bundle(bundle);
    ASSERT_TRUE(slots);
    ASSERT_EQ(slots->size(), 2U);
    EXPECT_EQ(slots->front(), (BundledSlot{"1", first_save}));
    EXPECT_EQ(slots->back().name, "2");
    EXPECT_EQ(decode_heading(slots->back().save).value().ticks, 16U);
    EXPECT_EQ(decode_heading(slots->back().earlier).value().ticks, 5U);
}

TEST(Bundle, IsReadBackWholeOrNotAtAll) {
    const std::vector<BundledSlot> slots{{"auto", "latest", "earlier"}, {"2", {"\0\xff", 2}}};
    const std::string bytes = encode_bundle(slots);
    EXPECT_EQ(decode_bundle(bytes).value(), slots);
    for (std::size_t size = 0; size < bytes.size(); ++size)
        EXPECT_FALSE(decode_bundle(bytes.substr(0, size))) << size;
    EXPECT_FALSE(decode_bundle(with_header(bundle_format, "nonsense")));
}

TEST(Bundle, EachSlotHasAValidNameOfItsOwn) {
    EXPECT_FALSE(decode_bundle(encode_bundle({{"../1", "save"}})));
    EXPECT_FALSE(decode_bundle(encode_bundle({{"1", "one"}, {"1", "other"}})));
}

}  // namespace
}  // namespace lintel::test
