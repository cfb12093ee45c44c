lintel_module(web FOLDER apps/web USES ${base} pack save game api_game input)

# Nothing calls the bindings, so they would be left out of an archive.
add_executable(lintel_web_engine $<TARGET_OBJECTS:lintel_web>)
target_link_libraries(lintel_web_engine PRIVATE lintel_api_game embind)
set_target_properties(lintel_web_engine PROPERTIES OUTPUT_NAME engine LINKER_LANGUAGE CXX)
target_link_options(lintel_web_engine PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=wasmBinary,printErr
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH
  # The Binaryen that `./dev web` installs is a little older than Emscripten asks for.
  -Wno-version-check
  # Each of the system's libraries is compiled when it is first linked.
  -sAUTO_NATIVE_LIBRARIES=0 -sAUTO_JS_LIBRARIES=0
  # As deep as a native one, so that a runaway script meets Lua's own limit first. At the bottom of
  # memory, it cannot overflow into data.
  -sSTACK_SIZE=8MB -Wl,--stack-first)

add_custom_target(lintel_web_player ALL
  COMMAND ${CMAKE_COMMAND} -DPLAYER=${PROJECT_BINARY_DIR}/player -DENGINE=${CMAKE_CURRENT_BINARY_DIR}
          -DPROJECT=${PROJECT_SOURCE_DIR} -DSOURCES=${LINTEL_SOURCES}
          -DEMSCRIPTEN=${EMSCRIPTEN_ROOT_PATH} -P ${CMAKE_CURRENT_SOURCE_DIR}/gather_player.cmake
  COMMENT "Gathering the web player"
  VERBATIM)
add_dependencies(lintel_web_player lintel_web_engine)
