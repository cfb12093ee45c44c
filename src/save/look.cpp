#include "save/look.hpp"

namespace lintel {

void serialize_look(Record& record, Look& look) {
    if (!record.is_reading() && look.is_blank(0)) return;
    record.group("look", [&](Record& inner) {
        const auto colour = [](Record& part, Pixel& value) { part.number("rgba", value); };
        inner.optional("colour", look.colour, colour);
        inner.optional("light_colour", look.light_colour, colour);
        inner.number("scale", look.transform.scale, 0, Transform::largest_scale * Transform::one);
        inner.number("rotation", look.transform.rotation, -Transform::largest_rotation,
                     Transform::largest_rotation);
        inner.number("flash", look.flash);
        inner.number("flash_end", look.flash_end);
    });
}

}  // namespace lintel
