function(lintel_compile_options target)
  # Fused multiply-adds would make imported maps differ between processors.
  target_compile_options(${target} PRIVATE
    -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers)
endfunction()

# lintel_module(NAME [USES module...] [LIBRARIES target...])
#
# Makes the library lintel_NAME from every source file under the current folder. The tests check
# that it includes headers only from the modules that it USES.
function(lintel_module name)
  cmake_parse_arguments(ARG "" "" "USES;LIBRARIES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(lintel_${name} STATIC ${sources})
  list(TRANSFORM ARG_USES PREPEND lintel_ OUTPUT_VARIABLE used_targets)
  target_link_libraries(lintel_${name} PUBLIC ${used_targets} PRIVATE ${ARG_LIBRARIES})
  lintel_compile_options(lintel_${name})
  if(LINTEL_WARNINGS_AS_ERRORS)
    target_compile_options(lintel_${name} PRIVATE -Werror)
  endif()

  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
  set(allowed ${folder})
  foreach(used IN LISTS used_targets)
    get_target_property(used_folder ${used} LINTEL_FOLDER)
    list(APPEND allowed ${used_folder})
  endforeach()
  set_target_properties(lintel_${name} PROPERTIES LINTEL_FOLDER ${folder} LINTEL_MAY_INCLUDE "${allowed}")
  set_property(GLOBAL APPEND PROPERTY LINTEL_MODULES lintel_${name})
endfunction()
