#include "save/bundle.hpp"

#include <set>
#include "core/record.hpp"
#include "save/slots.hpp"

namespace lintel {
namespace {

void lay_out_bundle(Record record, std::vector<BundledSlot>& slots) {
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
    Field tree;
    lay_out_bundle(Record::writing(tree), slots);
    return with_header(bundle_format, bytes_of_tree(std::move(tree)));
}

Result<std::vector<BundledSlot>> decode_bundle(std::string_view bytes) {
    const Result<FileBody> file = without_header(bundle_format, bytes);
    if (!file) return tl::unexpected(file.error());
    try {
        const Field tree = tree_of_bytes(file->body);
        std::vector<BundledSlot> slots;
        lay_out_bundle(Record::reading(tree), slots);
        return slots;
    } catch (const MalformedData&) {
        return damaged(bundle_format);
    }
}

}  // namespace lintel
