pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)
pkg_check_modules(hwy_contrib REQUIRED IMPORTED_TARGET libhwy-contrib)
find_package(box2d REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lintel_bench ${sources})
target_link_libraries(lintel_bench PRIVATE
  lintel_capture lintel_library lintel_net box2d::box2d nlohmann_json::nlohmann_json PkgConfig::hwy_contrib
  PkgConfig::lua PkgConfig::pixman SDL2::SDL2)
target_compile_definitions(lintel_bench PRIVATE
  LINTEL_PROGRAM="$<TARGET_FILE:lintel>" LINTEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
lintel_compile_options(lintel_bench)
lintel_unite_folders(lintel_bench ${sources})
add_dependencies(lintel_bench lintel)

# The baselines are tuned to this processor; Lintel is the program as it ships.
set_source_files_properties(plain_loop.cpp collision_rows.cpp sort_rows.cpp
  PROPERTIES COMPILE_OPTIONS "-O3;-march=native;-ftree-slp-vectorize")

add_test(NAME Benchmark.BaselinesGiveTheSameResultsAsLintel
         COMMAND lintel_bench --quick crowd behaviors map collision furniture features sort scale large script together)
