// What the names of a JSON sheet's frames tell, such as "misa-left-walk.001".
#pragma once

#include "import/aseprite/document.hpp"

namespace lintel {

/// For a sheet with no tags: frames whose names differ only in their number make an animation.
void add_animations_from_frame_names(doc::SpriteSheet& sheet);

/// Warns if Aseprite has left frames out or written them twice, which it does without correcting
/// the tags.
void note_export_faults(Sources& sources, const doc::SpriteSheet& sheet,
                        const std::vector<aseprite::Tag>& tags);

/// Sorts the frames, if their names differ only in their numbers. A tool that rewrites JSON may
/// sort an object's keys as text, which puts frame 10 before frame 2.
void restore_frame_order(doc::SpriteSheet& sheet);

}  // namespace lintel
