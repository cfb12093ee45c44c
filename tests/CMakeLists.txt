if(WIN32)
  set(INSTALL_GTEST OFF)
  add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL SYSTEM)
  # On Windows its own regular expressions have no groups or classes.
  file(CONFIGURE OUTPUT posix/regex.h CONTENT "#include <pcre2posix.h>\n#undef REG_EXTENDED\n#define REG_EXTENDED REG_DOTALL\n")
  foreach(library gtest gmock)
    target_compile_options(${library} PRIVATE -O0 -w)
    target_compile_definitions(${library} PUBLIC GTEST_HAS_POSIX_RE=1)
    target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/posix>)
    target_link_libraries(${library} PUBLIC ${PROJECT_BINARY_DIR}/prefix/lib/libpcre2-posix.a PkgConfig::pcre2)
  endforeach()
else()
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)

if(LINTEL_SYSROOT)
  # Under emulation, only what differs by processor is worth its time.
  add_executable(lintel_kernel_tests render/compositor_test.cpp support/property.cpp)
  target_include_directories(lintel_kernel_tests PRIVATE .)
  target_compile_options(lintel_kernel_tests PRIVATE -O1)
  target_link_libraries(lintel_kernel_tests PRIVATE lintel_software lintel_quads hwy::hwy GTest::gmock GTest::gtest_main)
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp *_test.cpp)
list(FILTER sources EXCLUDE REGEX /tests/platforms/)
if(WIN32)
  # These need an X server, a shell or the C++ examples. tests/platforms drives the window of the Windows programs.
  list(FILTER sources EXCLUDE REGEX "/(live|manual_page|programs|window)_test.cpp$")
endif()
add_executable(lintel_tests ${sources})
lintel_unite_folders(lintel_tests ${sources})
target_include_directories(lintel_tests PRIVATE .)
target_link_libraries(lintel_tests PRIVATE
  lintel_cli lintel_library lintel_simulation GTest::gmock GTest::gtest_main hwy::hwy nlohmann_json::nlohmann_json
  SDL2::SDL2 PkgConfig::zlib PkgConfig::lua PkgConfig::sndfile PkgConfig::stb PkgConfig::vorbisfile PkgConfig::zstd)
# Wine shows this system's files as a drive.
set(drive $<$<BOOL:${WIN32}>:Z:>)
set(places LINTEL_ROOT="${drive}" LINTEL_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}" LINTEL_PROGRAM="${drive}$<TARGET_FILE:lintel>")
target_compile_definitions(lintel_tests PRIVATE ${places})
# Tests take longer to optimise than to run, but for the millions of ticks of the bot and the oracle.
target_compile_options(lintel_tests PRIVATE -O0 -Wall -Wextra -Wno-missing-field-initializers -Wno-psabi)
set_source_files_properties(sim/bot_test.cpp check/oracle_test.cpp
  PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
# The linker keeps the first copy of an inline function, which should be the optimised one.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(lintel_tests PRIVATE "LINKER:--whole-archive,$<TARGET_FILE:lintel_sim>,--no-whole-archive")
endif()
# These checks would be most of what the tests' own code compiles to. The engine's keeps them.
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
  target_compile_options(lintel_tests PRIVATE
    -fno-sanitize=null,alignment,vptr,pointer-overflow -fno-sanitize-address-use-after-scope)
endif()
add_dependencies(lintel_tests lintel)

# Precompiling the test library's headers halves the build.
target_precompile_headers(lintel_tests PRIVATE <gmock/gmock.h> <fmt/core.h> <filesystem>)

if(WIN32)
  lintel_windows_resources(lintel_tests plain.rc)
  return()
endif()

gtest_discover_tests(lintel_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

add_executable(lintel_allocation_test api/allocation_main.cpp)
target_link_libraries(lintel_allocation_test PRIVATE lintel_library GTest::gtest_main)
target_compile_definitions(lintel_allocation_test PRIVATE LINTEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
gtest_discover_tests(lintel_allocation_test DISCOVERY_MODE PRE_TEST)

# No preset builds without optimisation, as a user's debug build does, and vector code can break there.
add_library(lintel_unoptimised_kernels OBJECT
  ${PROJECT_SOURCE_DIR}/src/render/software/blit_kernels.cpp ${PROJECT_SOURCE_DIR}/src/render/software/occlusion.cpp
  ${PROJECT_SOURCE_DIR}/src/render/software/mark_kernels.cpp)
target_link_libraries(lintel_unoptimised_kernels PRIVATE lintel_render hwy::hwy)
target_compile_options(lintel_unoptimised_kernels PRIVATE -O0)

add_subdirectory(api)

# `./dev platforms` builds these, since they need what is built for other systems.
file(GLOB sources CONFIGURE_DEPENDS platforms/*.cpp)
add_executable(lintel_platform_tests EXCLUDE_FROM_ALL ${sources} support/desktop.cpp support/process.cpp support/scratch.cpp)
lintel_unite_folders(lintel_platform_tests ${sources})
target_include_directories(lintel_platform_tests PRIVATE .)
target_link_libraries(lintel_platform_tests PRIVATE lintel_capture GTest::gmock GTest::gtest_main PkgConfig::sndfile PkgConfig::stb)
target_compile_definitions(lintel_platform_tests PRIVATE ${places} LINTEL_VERSION="${PROJECT_VERSION}")
target_compile_options(lintel_platform_tests PRIVATE -O0 -Wall -Wextra -Wno-missing-field-initializers -Wno-psabi)
add_dependencies(lintel_platform_tests lintel)

get_property(modules GLOBAL PROPERTY LINTEL_MODULES)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME Architecture.IncludesRunOneWay
         COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/architecture/check_includes.py
                 ${PROJECT_SOURCE_DIR}/src ${modules})
if(TARGET lintel_reference)
  add_test(NAME Reference.IsUpToDateWithTheSchema COMMAND lintel_reference ${PROJECT_SOURCE_DIR} --check)
endif()
