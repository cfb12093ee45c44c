add_library(lintel_fuzz_support STATIC
  ../support/aseprite_samples.cpp ../support/aseprite_writer.cpp ../support/reader_trial.cpp
  ../support/scratch.cpp)
target_include_directories(lintel_fuzz_support PUBLIC ..)
target_link_libraries(lintel_fuzz_support PUBLIC
  lintel_capture lintel_library PkgConfig::zlib PkgConfig::stb)
target_compile_definitions(lintel_fuzz_support PRIVATE LINTEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Built from its header, the image library guides the fuzzer and has its memory checked.
file(CONFIGURE OUTPUT stb_image.cpp CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
add_library(lintel_fuzz_stb OBJECT ${CMAKE_CURRENT_BINARY_DIR}/stb_image.cpp)
target_link_libraries(lintel_fuzz_stb PRIVATE PkgConfig::stb)
target_compile_options(lintel_fuzz_stb PRIVATE -fno-sanitize=undefined)

foreach(reader tmx tiled_json tiled_project tiled_world ldtk aseprite sprite_sheet image settings
               sound font translation script save recording pack)
  add_executable(fuzz_${reader} reader_fuzzer.cpp)
  target_compile_definitions(fuzz_${reader} PRIVATE LINTEL_READER="${reader}")
  target_link_libraries(fuzz_${reader} PRIVATE lintel_fuzz_support lintel_fuzz_stb)
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
endforeach()

add_executable(fuzz_packet packet_fuzzer.cpp)
target_link_libraries(fuzz_packet PRIVATE lintel_net)
target_link_options(fuzz_packet PRIVATE -fsanitize=fuzzer)
