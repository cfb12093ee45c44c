# `cpack` in the build folder makes the Debian package.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME lintel)
set(CPACK_PACKAGE_CONTACT "The Lintel authors <maintainers@lintel.invalid>"
    CACHE STRING "The package's maintainer, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine for top-down 2D action-adventures")
set(CPACK_PACKAGE_DESCRIPTION [[
Lintel plays maps from Tiled and LDtk and sprites from Aseprite as they are
saved, and packs a game for Windows, Linux or the web. Scripts are in Lua.

This package has the program, the games Lantern and Brolly, the manual, and the
C++ libraries with their headers.]])
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, tiled")
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_THREADS 0)
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian/Prepare.cmake)
include(CPack)
