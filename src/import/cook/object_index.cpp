#include "import/cook/object_index.hpp"

#include "import/io/sources.hpp"

namespace lintel {
namespace {

std::string_view key_of(const doc::Property& reference) {
    const doc::Property* entity =
        reference.parts ? reference.parts->members.find("entityiid") : nullptr;
    return trim(entity != nullptr ? entity->value : reference.value);
}

}  // namespace

std::string_view class_of(const doc::Object& object) {
    if (!object.type.empty() || !object.tile) return object.type;
    return object.tile.set->tile(object.tile.id).type;
}

std::string name_in_message(const doc::Property& reference) {
    return in_quotes(key_of(reference));
}

bool refers_to_nothing(const doc::Property& reference) {
    return trim(reference.value).empty() || trim(reference.value) == "0";
}

std::span<const ObjectRef> ObjectIndex::find(const doc::Property& reference) {
    if (by_id_.empty()) {
        for_each_object(*map_, [&](ObjectRef ref) {
            const doc::Object& object = *ref.object;
            by_id_[object.reference.empty() ? std::to_string(object.id) : object.reference]
                .push_back(ref);
            if (!object.name.empty()) by_name_[fold_case(trim(object.name))].push_back(ref);
        });
    }
    const std::string key(key_of(reference));
    if (const auto found = by_id_.find(key); found != by_id_.end()) return found->second;
    if (const auto found = by_name_.find(fold_case(key)); found != by_name_.end())
        return found->second;
    return {};
}

std::string ObjectIndex::hint_for(const doc::Property& reference) {
    return speller_.hint_for(key_of(reference), [&] {
        constexpr std::size_t max_names = 2000;
        std::vector<std::string_view> names;
        if (by_name_.size() > max_names) return names;
        for (const auto& [name, objects] : by_name_) names.emplace_back(name);
        std::sort(names.begin(), names.end());
        return names;
    });
}

}  // namespace lintel
