lintel_module(capture USES core LIBRARIES PkgConfig::cgif PkgConfig::isal Threads::Threads)
