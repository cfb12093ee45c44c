# The libraries of the web player.

# Lua's errors and yields are C++ exceptions.
add_compile_options(-fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions -msimd128)
include(${CMAKE_CURRENT_LIST_DIR}/SourceLibraries.cmake)

lintel_system_headers(hwy::hwy hwy HWY_COMPILE_ONLY_STATIC)

lintel_source_library(ogg libogg/include ../src/bitwise.c ../src/framing.c)
foreach(header INTTYPES STDINT SYS_TYPES)
  set(INCLUDE_${header}_H 1)
endforeach()
foreach(bits 16 32 64)
  set(SIZE${bits} int${bits}_t)
  set(USIZE${bits} uint${bits}_t)
endforeach()
configure_file(${LINTEL_SOURCES}/libogg/include/ogg/config_types.h.in headers/ogg/config_types.h)

lintel_source_library(vorbisfile libvorbis/lib
  bitrate.c block.c codebook.c envelope.c floor0.c floor1.c info.c lpc.c lsp.c mapping0.c mdct.c psy.c
  registry.c res0.c sharedbook.c smallft.c synthesis.c vorbisfile.c window.c)
target_include_directories(vorbisfile SYSTEM PUBLIC ${LINTEL_SOURCES}/libvorbis/include)
target_link_libraries(vorbisfile PUBLIC ogg)

target_include_directories(ogg SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/headers)

# Only the decompressor.
lintel_source_library(zstd libzstd/lib
  common/entropy_common.c common/error_private.c common/fse_decompress.c common/xxhash.c
  common/zstd_common.c decompress/huf_decompress.c decompress/zstd_ddict.c
  decompress/zstd_decompress.c decompress/zstd_decompress_block.c)
set_target_properties(zstd PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
