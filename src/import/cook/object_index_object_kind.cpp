#include "import/cook/object_index_object_kind.hpp"

#include <map>

namespace lintel {

std::string_view class_of(const doc::Object& object) {
    if (!object.type.empty() || !object.tile) return object.type;
    return object.tile.set->tile(object.tile.id).type;
}

ObjectKind kind_of(const doc::Object& object) {
    using enum ObjectKind;
    static const std::map<std::string_view, ObjectKind> kinds{
        {"hero", hero},     {"player", hero},   {"start", hero},     {"npc", npc},
        {"enemy", enemy},   {"solid", wall},    {"collision", wall}, {"wall", wall},
        {"prop", prop},     {"stairs", stairs}, {"ledge", ledge},    {"door", door},
        {"room", room},     {"pot", pot},       {"bush", bush},      {"rock", rock},
        {"block", block},   {"chest", chest},   {"sign", sign},      {"switch", lever},
        {"plate", plate},   {"gate", gate},     {"lock", lock},      {"platform", platform},
        {"pickup", pickup}, {"key", key}};
    const auto found = kinds.find(class_of(object));
    return found == kinds.end() ? other : found->second;
}

}  // namespace lintel
