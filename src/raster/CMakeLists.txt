lintel_module(raster USES core content LIBRARIES hwy::hwy)
# Highway includes these files again, for each instruction set.
set_target_properties(lintel_raster PROPERTIES UNITY_BUILD OFF)
