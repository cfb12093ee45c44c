lintel_module(runtime USES core content import sim script view raster mixer store)
add_library(Lintel::lintel ALIAS lintel_runtime)
