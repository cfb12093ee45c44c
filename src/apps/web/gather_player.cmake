# Fills the folder PLAYER, which `lintel pack` copies: the page, the engine, and the licence of
# everything that the engine links.
cmake_minimum_required(VERSION 3.22)

set(page ${CMAKE_CURRENT_LIST_DIR}/page)
file(REMOVE_RECURSE ${PLAYER})
file(GLOB files ${page}/*.js ${page}/*.css)
file(COPY ${files} ${ENGINE}/engine.js ${ENGINE}/engine.wasm DESTINATION ${PLAYER} NO_SOURCE_PERMISSIONS)
file(SIZE ${ENGINE}/engine.wasm engine_bytes)
configure_file(${page}/index.html ${PLAYER}/index.html @ONLY)

# add_licence(NAME file...)
function(add_licence name)
  foreach(file IN LISTS ARGN)
    file(READ ${file} text)
    file(APPEND ${PLAYER}/licenses/${name}.txt "${text}\n")
  endforeach()
endfunction()

add_licence(lintel ${PROJECT}/LICENSE)

add_licence(lua ${SOURCES}/lua5.4/debian/copyright)
add_licence(ogg ${SOURCES}/libogg/COPYING)
add_licence(utf8proc ${SOURCES}/utf8proc/LICENSE.md)
add_licence(vorbis ${SOURCES}/libvorbis/COPYING)
add_licence(zstd ${SOURCES}/libzstd/LICENSE)

# Debian's notices leave out the text of the common licences.
set(notices /usr/share/doc)
set(common /usr/share/common-licenses)
add_licence(fmt ${notices}/libfmt-dev/copyright)
add_licence(highway ${notices}/libhwy-dev/copyright ${common}/Apache-2.0)
add_licence(tl-expected ${notices}/libexpected-dev/copyright ${common}/CC0-1.0)
add_licence(tomlplusplus ${notices}/libtomlplusplus-dev/copyright)
add_licence(xxhash ${notices}/libxxhash-dev/copyright)

add_licence(emscripten ${EMSCRIPTEN}/LICENSE)
add_licence(musl ${EMSCRIPTEN}/system/lib/libc/musl/COPYRIGHT)
foreach(part compiler-rt libcxx libcxxabi libunwind)
  add_licence(${part} ${EMSCRIPTEN}/system/lib/${part}/LICENSE.TXT)
endforeach()
