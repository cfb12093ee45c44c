# Each public header alone, twice over, with nothing but what a user is given.
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/include/lintel/*)
add_library(lintel_lone_headers OBJECT)
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT ${header}.cpp CONTENT "#include <${header}>\n#include <${header}>\n")
  target_sources(lintel_lone_headers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp)
endforeach()
target_include_directories(lintel_lone_headers PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(lintel_lone_headers PRIVATE tl::expected)
target_compile_options(lintel_lone_headers PRIVATE -O0 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)

add_compile_options(-O0)
add_subdirectory(${PROJECT_SOURCE_DIR}/examples/custom_behavior custom_behavior)
add_subdirectory(${PROJECT_SOURCE_DIR}/examples/own_renderer own_renderer)
add_dependencies(lintel_tests custom_behavior own_renderer)
target_compile_definitions(lintel_tests PRIVATE
  LINTEL_CUSTOM_BEHAVIOR="$<TARGET_FILE:custom_behavior>" LINTEL_OWN_RENDERER="$<TARGET_FILE:own_renderer>")
