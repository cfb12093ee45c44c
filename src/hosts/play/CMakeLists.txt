lintel_module(play COLD USES core content store pack runtime capture window
  LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json)
