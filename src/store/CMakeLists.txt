lintel_module(store USES core content sim LIBRARIES tomlplusplus::tomlplusplus)
