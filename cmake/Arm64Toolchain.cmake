# Builds for Linux on ARM64, with what `./dev arm64` installs.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH checkout)
set(LINTEL_SYSROOT ${checkout}/build/arm64/sysroot)
set(CMAKE_SYSROOT ${LINTEL_SYSROOT})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(libraries ${LINTEL_SYSROOT}/usr/lib/aarch64-linux-gnu)
set(ENV{PKG_CONFIG_SYSROOT_DIR} ${LINTEL_SYSROOT})
set(ENV{PKG_CONFIG_LIBDIR} ${libraries}/pkgconfig:${LINTEL_SYSROOT}/usr/share/pkgconfig)
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,-rpath-link,${libraries}:${libraries}/pulseaudio)

# Every ARM64 processor has NEON. Left to choose, Highway would use it only on those that have AES
# too, which a Raspberry Pi 4 does not.
set(CMAKE_CXX_FLAGS_INIT -DHWY_COMPILE_ONLY_STATIC)
