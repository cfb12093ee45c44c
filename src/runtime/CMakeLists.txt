lintel_module(runtime USES core content import sim view raster)
add_library(Lintel::lintel ALIAS lintel_runtime)
