#include "save/bundle.hpp"

#include <set>
#include "core/record.hpp"
#include "save/slots.hpp"

namespace lintel {
namespace {

void serialize_bundle(Record record, std::vector<BundledSlot>& slots) {
    std::set<std::string> names;
    record.list("slots", slots, [&](Record& one, BundledSlot& slot) {
        one.text("name", slot.name);
        one.text("save", slot.save);
        one.text("earlier", slot.earlier);
        one.require(is_slot_name(slot.name) && names.insert(slot.name).second);
    });
}

}  // namespace

std::string encode_bundle(std::vector<BundledSlot> slots) {
    return encode_file(bundle_format, [&](Record& record) { serialize_bundle(record, slots); });
}

Result<std::vector<BundledSlot>> decode_bundle(std::string_view bytes) {
    return decode_file(bundle_format, bytes, tree_of_bytes, [](const Field& tree) {
        std::vector<BundledSlot> slots;
        serialize_bundle(Record::reading(tree), slots);
        return slots;
    });
}

}  // namespace lintel
