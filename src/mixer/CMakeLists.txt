lintel_module(mixer USES core content LIBRARIES PkgConfig::vorbisfile)
