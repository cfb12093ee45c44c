lintel_module(raster USES core content LIBRARIES hwy::hwy)
