lintel_module(cli COLD USES core content import script check store pack loader runtime library capture play
  LIBRARIES Threads::Threads CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(lintel_cli PRIVATE LINTEL_VERSION="${PROJECT_VERSION}")
