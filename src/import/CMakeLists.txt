lintel_module(import USES core content
  LIBRARIES Freetype::Freetype nlohmann_json::nlohmann_json pugixml::pugixml tomlplusplus::tomlplusplus
            PkgConfig::deflate PkgConfig::pcre2 PkgConfig::sndfile PkgConfig::spng PkgConfig::stb
            PkgConfig::turbojpeg PkgConfig::utf8proc PkgConfig::vorbisfile PkgConfig::zstd)

lintel_embed_folder(lintel_import ${PROJECT_SOURCE_DIR}/assets built_in_files)
