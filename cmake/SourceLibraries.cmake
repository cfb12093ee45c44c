# Libraries for a system that Debian has no packages for, under the names that Dependencies.cmake
# gives the packaged ones. `./dev web` and `./dev windows` fetch their source. These are common to both.
set(LINTEL_SOURCES ${PROJECT_BINARY_DIR}/sources CACHE PATH "Holds a folder of source for each library")
enable_language(C)

# The programs are the same bytes wherever they are built.
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}=. -ffile-prefix-map=${PROJECT_BINARY_DIR}=.)

# A library that is all headers is the system's own. It is linked into a folder apart, because the
# headers beside it are for the system's C library.
function(lintel_system_headers target name)
  find_path(${name}_FOLDER ${name} PATHS /usr/local/include /usr/include
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers)
  file(CREATE_LINK ${${name}_FOLDER}/${name} ${PROJECT_BINARY_DIR}/headers/${name} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${PROJECT_BINARY_DIR}/headers)
  target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

# Clang 20 and later reject the format strings within fmt 9 if they are checked as it compiles. The
# native build checks the engine's.
lintel_system_headers(fmt::fmt fmt FMT_HEADER_ONLY FMT_CONSTEVAL=)
lintel_system_headers(tl::expected tl)
lintel_system_headers(tomlplusplus::tomlplusplus toml++)
lintel_system_headers(PkgConfig::xxhash xxhash.h XXH_INLINE_ALL)

# lintel_source_library(NAME FOLDER file.c...) makes PkgConfig::NAME, from a folder of the sources.
function(lintel_source_library name folder)
  list(TRANSFORM ARGN PREPEND ${LINTEL_SOURCES}/${folder}/ OUTPUT_VARIABLE sources)
  add_library(${name} STATIC ${sources})
  add_library(PkgConfig::${name} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${LINTEL_SOURCES}/${folder})
  target_compile_options(${name} PRIVATE -w)
endfunction()

lintel_source_library(lua lua5.4/src
  lapi.c lauxlib.c lbaselib.c lcode.c lcorolib.c lctype.c ldebug.c ldo.c ldump.c lfunc.c lgc.c llex.c
  lmathlib.c lmem.c lobject.c lopcodes.c lparser.c lstate.c lstring.c lstrlib.c ltable.c ltablib.c
  ltm.c lundump.c lutf8lib.c lvm.c lzio.c)
get_target_property(lua_sources lua SOURCES)
set_source_files_properties(${lua_sources} PROPERTIES LANGUAGE CXX)
# As in Debian's build, which scripts can tell from any other.
target_compile_definitions(lua PRIVATE LUA_COMPAT_5_3)
# Debian's luaconf.h includes this, for the path of native modules.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/headers/lua5.4-deb-multiarch.h CONTENT "")

target_include_directories(lua SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/headers)
set_target_properties(lua PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

lintel_source_library(utf8proc utf8proc utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
