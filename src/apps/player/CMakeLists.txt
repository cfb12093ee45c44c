# The program that a packed game is handed on with.
lintel_module(player FOLDER apps/player PROGRAM COLD USES ${base} pack game play window LIBRARIES CLI11::CLI11)
target_compile_definitions(lintel_player PRIVATE LINTEL_VERSION="${PROJECT_VERSION}")

set(common_licences ${PROJECT_SOURCE_DIR}/packaging/common_licences.sh)
if(WIN32)
  set_target_properties(lintel_player PROPERTIES WIN32_EXECUTABLE ON)
  lintel_windows_resources(lintel_player plain.rc)
  set(folder ${PROJECT_BINARY_DIR}/players/windows)
  set(licences ${PROJECT_SOURCE_DIR}/packaging/windows/licences.sh)
  add_custom_command(OUTPUT ${folder}/player.exe
    COMMAND ${licences} player ${folder}/licenses
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:lintel_player> ${folder}/player.exe
    DEPENDS lintel_player ${licences} ${common_licences} ${PROJECT_SOURCE_DIR}/LICENSE
    COMMENT "Collecting the Windows player with its licences" VERBATIM)
  add_custom_target(lintel_player_folder DEPENDS ${folder}/player.exe)
  return()
endif()

# It brings its own libraries in lib. Those in lib/spare serve only where the system lacks them,
# since a desktop's drivers need the desktop's own. Unlike a RUNPATH, an RPATH also serves the
# libraries that those load.
set(search "$ORIGIN/lib:/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}:/usr/lib64:/usr/lib:$ORIGIN/lib/spare")
set_target_properties(lintel_player PROPERTIES INSTALL_RPATH ${search} BUILD_WITH_INSTALL_RPATH ON)
target_link_options(lintel_player PRIVATE -s LINKER:--gc-sections,--as-needed,--disable-new-dtags)

set(folder ${PROJECT_BINARY_DIR}/players/linux)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  string(APPEND folder -arm64)
endif()
add_custom_command(OUTPUT ${folder}/player
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/collect.sh $<TARGET_FILE:lintel_player> ${PROJECT_SOURCE_DIR}/LICENSE ${folder}
          ${LINTEL_SYSROOT}
  DEPENDS lintel_player collect.sh ${common_licences} ${PROJECT_SOURCE_DIR}/LICENSE
  COMMENT "Collecting the Linux player with its libraries" VERBATIM)
add_custom_target(lintel_player_folder DEPENDS ${folder}/player)
