include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The program looks for these relative to itself, so they cannot be moved apart.
install(TARGETS lintel RUNTIME DESTINATION bin)
install(DIRECTORY games/lantern games/brolly DESTINATION share/lintel PATTERN *.tiled-session EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/build/web/player/ DESTINATION share/lintel/web OPTIONAL)

set(data ${CMAKE_INSTALL_DATADIR})
if(LINTEL_BUILD_EXTRAS)
  foreach(build ${PROJECT_SOURCE_DIR}/build/arm64 ${PROJECT_SOURCE_DIR}/build/windows ${PROJECT_BINARY_DIR})
    install(DIRECTORY ${build}/players/ DESTINATION lib/lintel USE_SOURCE_PERMISSIONS OPTIONAL)
  endforeach()
  set(generated ${PROJECT_BINARY_DIR}/generated)
  install(FILES ${generated}/lintel.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${generated}/lintel.bash DESTINATION ${data}/bash-completion/completions RENAME lintel)
  install(FILES ${generated}/_lintel DESTINATION ${data}/zsh/site-functions)
  install(FILES ${generated}/lintel.fish DESTINATION ${data}/fish/vendor_completions.d)
endif()

install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${data}/doc/lintel)
# The manual, and what its pages link to.
install(DIRECTORY docs examples DESTINATION ${data}/doc/lintel
        PATTERN build EXCLUDE PATTERN *.tiled-session EXCLUDE)
foreach(linked assets/kit.toml assets/sprites.toml assets/starter/lintel.d.lua games/lantern/README.md
               games/brolly/README.md)
  cmake_path(GET linked PARENT_PATH folder)
  install(FILES ${linked} DESTINATION ${data}/doc/lintel/${folder})
endforeach()
install(DIRECTORY assets/starter/tilesets DESTINATION ${data}/doc/lintel/assets/starter)
install(DIRECTORY src/script/lua/menus DESTINATION ${data}/doc/lintel/src/script/lua)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Lintel)
install(DIRECTORY include/lintel TYPE INCLUDE)
install(TARGETS lintel_shared_lintel lintel_shared_simulation EXPORT LintelTargets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT LintelTargets NAMESPACE Lintel:: DESTINATION ${package_folder})
write_basic_package_version_file(LintelConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/LintelConfig.cmake ${PROJECT_BINARY_DIR}/LintelConfigVersion.cmake
        DESTINATION ${package_folder})
