# The libraries of the programs for Windows, which are all static.
include(${CMAKE_CURRENT_LIST_DIR}/SourceLibraries.cmake)
enable_language(RC)
find_package(Threads REQUIRED)
set(LINTEL_HAS_GAME ON)

# With MinGW's own printf, numbers are written the same way on every version of Windows.
add_compile_definitions(__USE_MINGW_ANSI_STDIO=1 _POSIX_THREAD_SAFE_FUNCTIONS _WIN32_WINNT=0x0A00)
add_compile_options(-Wa,-mbig-obj)
# The stack is as large as on Linux, since the limits on nesting count on it.
add_link_options(-static -s LINKER:--stack,8388608,--no-insert-timestamp)

lintel_system_headers(CLI11::CLI11 CLI)
lintel_system_headers(nlohmann_json::nlohmann_json nlohmann)

# lintel_built_library(TARGET library...), for those that tools/windows.sh builds in their own way.
# Only a program that links one needs it to have been built.
set(prefix ${PROJECT_BINARY_DIR}/prefix)
function(lintel_built_library target)
  list(TRANSFORM ARGN REPLACE "(.+)" "${prefix}/lib/lib\\1.a")
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${prefix}/include)
  target_link_libraries(${target} INTERFACE ${ARGN})
endfunction()

lintel_built_library(Freetype::Freetype freetype)
lintel_built_library(PkgConfig::mpg123 mpg123)
lintel_built_library(PkgConfig::pcre2 pcre2-8)
lintel_built_library(PkgConfig::sndfile sndfile FLAC opus vorbisenc vorbis ogg)
lintel_built_library(PkgConfig::turbojpeg turbojpeg)
lintel_built_library(PkgConfig::vorbisenc vorbisenc vorbis ogg)
lintel_built_library(PkgConfig::vorbisfile vorbisfile vorbis ogg)
lintel_built_library(SDL2::SDL2 SDL2)
file(MAKE_DIRECTORY ${prefix}/include/freetype2)
target_include_directories(Freetype::Freetype INTERFACE ${prefix}/include/freetype2)
target_link_libraries(Freetype::Freetype INTERFACE zlib)
target_link_libraries(PkgConfig::mpg123 INTERFACE shlwapi)
target_compile_definitions(PkgConfig::pcre2 INTERFACE PCRE2_STATIC)
target_include_directories(SDL2::SDL2 INTERFACE ${prefix}/include/SDL2)
target_compile_definitions(SDL2::SDL2 INTERFACE SDL_MAIN_HANDLED)
target_link_libraries(SDL2::SDL2 INTERFACE imm32 setupapi version winmm)

# lintel_sources_in(VARIABLE FOLDER pattern...)
function(lintel_sources_in variable folder)
  list(TRANSFORM ARGN PREPEND ${LINTEL_SOURCES}/${folder}/)
  file(GLOB found RELATIVE ${LINTEL_SOURCES}/${folder} ${ARGN})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Offers a folder of headers under the name that Debian installs it by.
function(lintel_header_folder library name folder)
  file(CREATE_LINK ${LINTEL_SOURCES}/${folder} ${PROJECT_BINARY_DIR}/headers/${name} SYMBOLIC)
  target_include_directories(${library} SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/headers)
endfunction()

lintel_source_library(cgif cgif/inc ../src/cgif.c ../src/cgif_raw.c)

lintel_source_library(enet enet/include
  ../callbacks.c ../host.c ../list.c ../packet.c ../peer.c ../protocol.c ../win32.c)
target_link_libraries(enet PUBLIC ws2_32 winmm)

lintel_source_library(hwy highway hwy/aligned_allocator.cc hwy/per_target.cc hwy/targets.cc)
add_library(hwy::hwy ALIAS hwy)
target_compile_definitions(hwy PUBLIC HWY_STATIC_DEFINE)

lintel_source_library(isal libisal/include
  ../crc/crc64_base.c ../crc/crc_base.c ../crc/crc_base_aliases.c ../igzip/adler32_base.c ../igzip/encode_df.c
  ../igzip/flatten_ll.c ../igzip/huff_codes.c ../igzip/hufftables_c.c ../igzip/igzip.c ../igzip/igzip_base.c
  ../igzip/igzip_base_aliases.c ../igzip/igzip_icf_base.c ../igzip/igzip_icf_body.c ../igzip/igzip_inflate.c
  ../igzip/proc_heap_base.c)
lintel_header_folder(isal isa-l libisal/include)

lintel_sources_in(sources zlib adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c)
lintel_source_library(zlib zlib ${sources})
lintel_source_library(minizip zlib contrib/minizip/ioapi.c contrib/minizip/zip.c)
lintel_header_folder(minizip minizip zlib/contrib/minizip)
target_link_libraries(minizip PUBLIC zlib)

lintel_sources_in(sources libopenmpt common/*.cpp
  libopenmpt/libopenmpt_c*.cpp libopenmpt/libopenmpt_*impl.cpp sounddsp/*.cpp soundlib/*.cpp soundlib/plugins/*.cpp
  soundlib/plugins/dmo/*.cpp)
lintel_source_library(openmpt libopenmpt ${sources})
set(openmpt ${LINTEL_SOURCES}/libopenmpt)
target_include_directories(openmpt PRIVATE ${openmpt}/common ${openmpt}/src ${openmpt}/build/svn_version)
target_compile_definitions(openmpt PRIVATE LIBOPENMPT_BUILD MPT_WITH_ZLIB MPT_WITH_MPG123 MPT_WITH_OGG
  MPT_WITH_VORBIS MPT_WITH_VORBISFILE)
target_link_libraries(openmpt PRIVATE zlib PkgConfig::mpg123 PkgConfig::vorbisfile rpcrt4)
target_precompile_headers(openmpt PRIVATE ${openmpt}/common/stdafx.h ${openmpt}/soundlib/Sndfile.h)
target_compile_options(openmpt PRIVATE -O1)
set_target_properties(openmpt PROPERTIES CXX_STANDARD 17)

lintel_source_library(pugixml pugixml/src pugixml.cpp)
add_library(pugixml::pugixml ALIAS pugixml)

lintel_source_library(spng libspng/spng spng.c)
target_compile_definitions(spng PUBLIC SPNG_STATIC)
target_link_libraries(spng PRIVATE zlib)

file(CONFIGURE OUTPUT ${LINTEL_SOURCES}/stb/stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
]])
lintel_source_library(stb stb stb.c)
target_include_directories(stb SYSTEM PUBLIC /usr/include/stb)

lintel_sources_in(sources libzstd/lib common/*.c compress/*.c decompress/*.c)
lintel_source_library(zstd libzstd/lib ${sources})
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)

# lintel_windows_resources(TARGET FILE) adds a file of packaging/windows.
function(lintel_windows_resources target file)
  set(folder ${PROJECT_SOURCE_DIR}/packaging/windows)
  configure_file(${folder}/${file} ${file} @ONLY)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${file})
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${file} PROPERTIES
    INCLUDE_DIRECTORIES ${folder} OBJECT_DEPENDS ${folder}/program.manifest)
endfunction()
