function(lintel_compile_options target)
  # Another project's flags reach these files too. They must not stop the build or change a game.
  if(NOT PROJECT_IS_TOP_LEVEL)
    target_compile_options(${target} PRIVATE -w -fexceptions -fno-fast-math)
  endif()
  # Fused multiply-adds would make imported maps differ between processors, and so would an unsigned char.
  target_compile_options(${target} PRIVATE
    -ffp-contract=off -fsigned-char -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers)
  # Sizes that are worked out in 64 bits, and bounded, then index memory.
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -Wno-shorten-64-to-32)
  endif()
  # GCC packs the fields of a Rect into vectors through memory, and each such load stalls.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(${target} PRIVATE -fno-tree-slp-vectorize)
  endif()
  # GCC remarks that its releases before 4.6 passed an aligned Actor differently.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(${target} PRIVATE -Wno-psabi)
  endif()
  # GCC 12 sees overlapping copies in plain std::string code (its bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  # One set of objects serves the program and the shared libraries. Since nothing may take the place
  # of a function in them, they are inlined as freely as in a program.
  if(NOT EMSCRIPTEN AND NOT WIN32)
    target_compile_options(${target} PRIVATE -fPIC -fno-semantic-interposition)
  endif()
endfunction()

# By folder, so that whether two files' private names clash never depends on a third.
function(lintel_unite_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LINTEL_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Reading these headers is most of the time that a small source file takes to compile.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/common_headers.cpp CONTENT "")
add_library(lintel_common_headers OBJECT ${PROJECT_BINARY_DIR}/common_headers.cpp)
target_link_libraries(lintel_common_headers PRIVATE fmt::fmt)
target_precompile_headers(lintel_common_headers PRIVATE
  <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <span> <string>
  <unordered_map> <unordered_set> <variant> <vector> <fmt/format.h> <tl/expected.hpp>)
lintel_compile_options(lintel_common_headers)

# lintel_module(NAME [FOLDER path] [FLAT] [PROGRAM] [COLD] [USES module...] [LIBRARIES target...])
#
# Makes the library or program lintel_NAME from the source under src/FOLDER, which is src/NAME unless
# given. A FLAT one leaves out the subfolders, which are modules of their own. The tests check that it
# includes headers only from the modules that it USES. A COLD one does no heavy work itself, so it is
# optimised lightly, which nearly halves the time to compile it.
function(lintel_module name)
  cmake_parse_arguments(ARG "FLAT;PROGRAM;COLD" "FOLDER" "USES;LIBRARIES" ${ARGN})
  if(NOT ARG_FOLDER)
    set(ARG_FOLDER ${name})
  endif()
  set(search GLOB_RECURSE)
  if(ARG_FLAT)
    set(search GLOB)
  endif()
  file(${search} sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${ARG_FOLDER}/*.[ch]pp)
  set(other_system windows)
  if(WIN32)
    set(other_system posix)
  endif()
  list(FILTER sources EXCLUDE REGEX "/src/platform/${other_system}/")
  if(ARG_PROGRAM)
    add_executable(lintel_${name} ${sources})
  else()
    add_library(lintel_${name} STATIC ${sources})
  endif()
  list(TRANSFORM ARG_USES PREPEND lintel_ OUTPUT_VARIABLE used_targets)
  target_link_libraries(lintel_${name} PUBLIC ${used_targets} PRIVATE ${ARG_LIBRARIES})
  lintel_compile_options(lintel_${name})
  if(ARG_COLD)
    target_compile_options(lintel_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
  lintel_unite_folders(lintel_${name} ${sources})
  # From release 13, GCC cannot use headers that were compiled at another level.
  if(NOT (ARG_COLD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13))
    target_precompile_headers(lintel_${name} REUSE_FROM lintel_common_headers)
  endif()
  if(LINTEL_WARNINGS_AS_ERRORS)
    target_compile_options(lintel_${name} PRIVATE -Werror)
  endif()

  list(JOIN ARG_USES "," used)
  set_property(GLOBAL APPEND PROPERTY LINTEL_MODULES "${name}:${ARG_FOLDER}:${used}")
endfunction()
