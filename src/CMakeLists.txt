# Each module may use only those above it.
add_subdirectory(core)
add_subdirectory(content)
add_subdirectory(sim)
add_subdirectory(view)
add_subdirectory(raster)

