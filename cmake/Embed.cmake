# Compiles FILE into TARGET as `const std::string_view lintel::SYMBOL`.
function(lintel_embed target symbol file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} hex HEX)
  file(SIZE ${file} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <string_view>
namespace lintel {
extern const std::string_view @symbol@{"@escaped@", @size@};
}
]])
  target_sources(${target} PRIVATE ${source})
endfunction()
