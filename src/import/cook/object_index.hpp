#pragma once

#include <unordered_map>
#include "core/spelling.hpp"
#include "import/doc/map.hpp"
#include "schema/classes.hpp"

namespace lintel {

/// By its own class, or else its tile's.
std::string_view class_of(const doc::Object& object);
inline ObjectKind kind_of(const doc::Object& object) {
    return class_called(class_of(object)).role;
}

struct ObjectRef {
    const doc::Layer* layer = nullptr;
    const doc::Object* object = nullptr;
};

/// Calls `visit(ObjectRef)` for each object of a map, in the order of its file.
template <typename Visit>
void for_each_object(const doc::Map& map, Visit visit) {
    for (const doc::Layer& layer : map.layers) {
        if (const auto* objects = std::get_if<doc::ObjectLayer>(&layer.body)) {
            for (const doc::Object& object : objects->objects) visit(ObjectRef{&layer, &object});
        }
    }
}

/// Tiled writes 0 for a reference that points at nothing.
bool refers_to_nothing(const doc::Property& reference);

/// In quotes. An LDtk reference goes by its id.
std::string name_in_message(const doc::Property& reference);

/// Finds the objects of one map that a property refers to. It costs nothing until it is asked.
class ObjectIndex {
public:
    explicit ObjectIndex(const doc::Map& map) : map_(&map) {}

    /// By Tiled's number, LDtk's reference, or else by a name in any letter case, which many may
    /// share.
    std::span<const ObjectRef> find(const doc::Property& reference);
    /// After `find` has found nothing: the name that was probably meant, for a message.
    std::string hint_for(const doc::Property& reference);

private:
    const doc::Map* map_;
    std::unordered_map<std::string, std::vector<ObjectRef>> by_id_;
    std::unordered_map<std::string, std::vector<ObjectRef>> by_name_;
    Speller speller_;
};

}  // namespace lintel
