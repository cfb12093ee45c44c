pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)

add_executable(lintel_crowd_bench crowd.cpp crowd_bench.cpp plain_loop.cpp)
target_link_libraries(lintel_crowd_bench PRIVATE
  lintel_capture lintel_runtime nlohmann_json::nlohmann_json PkgConfig::pixman SDL2::SDL2)
target_compile_definitions(lintel_crowd_bench PRIVATE LINTEL_PROGRAM="$<TARGET_FILE:lintel>")
lintel_compile_options(lintel_crowd_bench)
add_dependencies(lintel_crowd_bench lintel)

# The baseline is tuned to this processor; Lintel is the program as it ships.
set_source_files_properties(plain_loop.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native")

add_test(NAME Benchmark.BaselineDrawsTheSamePictureAsLintel COMMAND lintel_crowd_bench 300 20)
