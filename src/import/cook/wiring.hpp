#pragma once

#include "import/cook/cook_context.hpp"
#include "import/cook/object_index.hpp"

namespace lintel {

/// Which objects of a map act on which, by their `target` properties. It is worked out before any
/// object is cooked, since a reference may point forward.
class Wiring {
public:
    Wiring(CookContext& context, const doc::Map& map);

    /// The flags of a source. They are none if it has no target.
    struct Outputs {
        FlagId on = FlagId::none;
        FlagId calm = FlagId::none;  ///< For the gates of a room that traps.
    };

    Outputs outputs_of(const doc::Object& source) const;
    std::vector<FlagId> inputs_of(const doc::Object& target) const;

    ObjectIndex objects;

private:
    void connect(CookContext& context, ObjectRef source, const doc::Property& reference);

    std::map<const doc::Object*, Outputs> outputs_;
    std::map<const doc::Object*, std::vector<FlagId>> inputs_;
};

}  // namespace lintel
