# Compiles every file under FOLDER, but its README, into TARGET as `lintel::FUNCTION()`.
function(lintel_embed_folder target folder function)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
  list(FILTER names EXCLUDE REGEX "^README\\.md$|\\.tiled-session$")
  set(entries "")
  foreach(name IN LISTS names)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
    file(READ ${folder}/${name} hex HEX)
    file(SIZE ${folder}/${name} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND entries "        {\"${name}\", {\"${escaped}\", ${size}}},\n")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "core/embedded_file.hpp"
namespace lintel {
std::span<const EmbeddedFile> @function@() {
    static constexpr EmbeddedFile files[]{
@entries@    };
    return files;
}
}
]])
  target_sources(${target} PRIVATE ${source})
endfunction()
