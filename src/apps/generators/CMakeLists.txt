# Writes the manual page and the shells' completions from the command line's own description.
lintel_module(manual FOLDER apps/generators FLAT PROGRAM COLD USES ${base} capture play cli LIBRARIES CLI11::CLI11)
target_compile_definitions(lintel_manual PRIVATE LINTEL_VERSION="${PROJECT_VERSION}")

set(folder ${PROJECT_BINARY_DIR}/generated)
set(files lintel.1 lintel.bash _lintel lintel.fish)
list(TRANSFORM files PREPEND ${folder}/)
add_custom_command(OUTPUT ${files} COMMAND lintel_manual ${folder} DEPENDS lintel_manual
                   COMMENT "Writing the manual page and completions" VERBATIM)
add_custom_target(lintel_generated ALL DEPENDS ${files})

lintel_module(reference FOLDER apps/generators/reference PROGRAM COLD USES core schema
  LIBRARIES nlohmann_json::nlohmann_json)
