lintel_module(script USES core content sim LIBRARIES PkgConfig::lua)

lintel_embed_folder(lintel_script ${CMAKE_CURRENT_SOURCE_DIR}/lua engine_scripts)
