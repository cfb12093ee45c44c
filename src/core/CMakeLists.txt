lintel_module(core LIBRARIES PkgConfig::utf8proc PkgConfig::xxhash)
target_include_directories(lintel_core PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(lintel_core PUBLIC fmt::fmt tl::expected)
target_compile_features(lintel_core PUBLIC cxx_std_20)
