# Each module may use only those above it.
lintel_module(core LIBRARIES PkgConfig::utf8proc PkgConfig::xxhash)
target_include_directories(lintel_core PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(lintel_core PUBLIC fmt::fmt tl::expected)
target_compile_features(lintel_core PUBLIC cxx_std_20)

lintel_module(platform USES core LIBRARIES $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
lintel_module(schema USES core)
set_target_properties(lintel_schema PROPERTIES LINKER_LANGUAGE CXX)
lintel_module(content FLAT USES core platform schema)
lintel_module(pack FOLDER content/pack USES core platform schema content LIBRARIES PkgConfig::zstd)
set(base core platform schema content)

lintel_module(sim USES ${base})
lintel_module(render FLAT USES ${base})
lintel_module(scene FOLDER render/scene USES ${base} sim render)
lintel_module(save USES ${base} sim LIBRARIES tomlplusplus::tomlplusplus)

if(EMSCRIPTEN OR LINTEL_HAS_GAME)
  lintel_module(software FOLDER render/software USES ${base} render LIBRARIES hwy::hwy)
  # Highway includes these files again, for each instruction set.
  set_target_properties(lintel_software PROPERTIES UNITY_BUILD OFF)
  # Left to choose, Highway would use NEON only with AES, which a Raspberry Pi 4 lacks.
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    target_compile_definitions(lintel_software PUBLIC HWY_COMPILE_ONLY_STATIC)
  endif()
  lintel_module(audio USES ${base} LIBRARIES PkgConfig::vorbisfile)
  lintel_module(script USES ${base} sim LIBRARIES PkgConfig::lua)
  lintel_embed_folder(lintel_script ${CMAKE_CURRENT_SOURCE_DIR}/script/lua engine_scripts)
  lintel_module(game FLAT USES ${base} pack sim render scene software audio script save)
  lintel_module(api_game FOLDER api/game USES ${base} sim scene game)
  lintel_module(input FOLDER apps/common/input USES ${base} save game api_game)
  set_target_properties(lintel_input PROPERTIES LINKER_LANGUAGE CXX)
endif()
if(EMSCRIPTEN)
  add_subdirectory(apps/web)
  return()
endif()

lintel_module(import USES ${base} pack
  LIBRARIES Freetype::Freetype nlohmann_json::nlohmann_json pugixml::pugixml tomlplusplus::tomlplusplus
            PkgConfig::pcre2 PkgConfig::sndfile PkgConfig::spng PkgConfig::stb PkgConfig::turbojpeg
            PkgConfig::mpg123 PkgConfig::openmpt PkgConfig::vorbisenc
            PkgConfig::vorbisfile PkgConfig::zlib PkgConfig::zstd)
lintel_embed_folder(lintel_import ${PROJECT_SOURCE_DIR}/assets built_in_files)

lintel_module(quads FOLDER render/quads USES ${base} sim render scene)
lintel_module(simulation FOLDER api/simulation USES ${base} import sim render scene quads)
if(LINTEL_HAS_GAME)
  lintel_module(loader FOLDER game/loader USES ${base} import script game)
  lintel_module(library FOLDER api FLAT USES ${base} loader api_game)
endif()
if(NOT LINTEL_BUILD_PROGRAM)
  return()
endif()

lintel_module(check USES ${base} pack import sim scene script)
lintel_module(capture FOLDER apps/common/capture USES core platform
  LIBRARIES PkgConfig::cgif PkgConfig::isal Threads::Threads)
lintel_module(net FLAT COLD USES ${base} pack sim save game)
target_compile_definitions(lintel_net PRIVATE LINTEL_VERSION="${PROJECT_VERSION}")
lintel_module(udp FOLDER net/enet COLD USES core net LIBRARIES PkgConfig::enet)
lintel_module(play FOLDER apps/common/play COLD USES ${base} pack sim save game api_game capture net udp
  LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json)
lintel_module(window FOLDER apps/common/window COLD USES ${base} save game input net play LIBRARIES SDL2::SDL2)
lintel_module(cli FOLDER apps/cli COLD USES ${base} pack import script save game loader check capture play window
  LIBRARIES Threads::Threads CLI11::CLI11 nlohmann_json::nlohmann_json pugixml::pugixml tomlplusplus::tomlplusplus
            PkgConfig::minizip PkgConfig::stb PkgConfig::zlib)
target_compile_definitions(lintel_cli PRIVATE LINTEL_VERSION="${PROJECT_VERSION}")

add_executable(lintel apps/main.cpp)
target_link_libraries(lintel PRIVATE lintel_cli)
set_target_properties(lintel PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
  lintel_windows_resources(lintel lintel.rc)
endif()

if(LINTEL_BUILD_EXTRAS)
  add_subdirectory(apps/player)
  add_dependencies(lintel lintel_player_folder)
  if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(apps/generators)
  endif()
endif()
