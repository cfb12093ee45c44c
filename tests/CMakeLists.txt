find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp *_test.cpp)
add_executable(lintel_tests ${sources})
lintel_unite_folders(lintel_tests ${sources})
target_include_directories(lintel_tests PRIVATE .)
target_link_libraries(lintel_tests PRIVATE
  lintel_cli lintel_library GTest::gmock GTest::gtest_main hwy::hwy nlohmann_json::nlohmann_json
  SDL2::SDL2 PkgConfig::zlib PkgConfig::lua PkgConfig::sndfile PkgConfig::stb PkgConfig::vorbisfile PkgConfig::zstd)
target_compile_definitions(lintel_tests PRIVATE
  LINTEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LINTEL_PROGRAM="$<TARGET_FILE:lintel>")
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

get_property(modules GLOBAL PROPERTY LINTEL_MODULES)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME Architecture.IncludesRunOneWay
         COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/architecture/check_includes.py
                 ${PROJECT_SOURCE_DIR}/src ${modules})
if(TARGET lintel_reference)
  add_test(NAME Reference.IsUpToDateWithTheSchema COMMAND lintel_reference ${PROJECT_SOURCE_DIR} --check)
endif()
