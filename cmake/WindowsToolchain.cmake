# Builds for Windows on Linux, with what `./dev windows` installs.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH checkout)
set(tools ${checkout}/build/tools/gxx_impl_win-64/bin/x86_64-w64-mingw32)
set(CMAKE_C_COMPILER ${tools}-gcc)
set(CMAKE_CXX_COMPILER ${tools}-g++)
set(CMAKE_RC_COMPILER ${tools}-windres)
set(CMAKE_RC_FLAGS_INIT "--preprocessor=${tools}-cpp --preprocessor-arg=-DRC_INVOKED")

# GCC may spill an AVX register to a stack that Windows has not aligned for it.
foreach(language C CXX)
  set(CMAKE_${language}_FLAGS_INIT "-Wa,-muse-unaligned-vector-move -ffp-contract=off")
endforeach()

set(CMAKE_FIND_ROOT_PATH ${checkout}/build/windows/prefix)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} ${CMAKE_FIND_ROOT_PATH}/lib/pkgconfig)
