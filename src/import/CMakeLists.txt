lintel_module(import USES core content
  LIBRARIES nlohmann_json::nlohmann_json pugixml::pugixml tomlplusplus::tomlplusplus
            PkgConfig::deflate PkgConfig::pcre2 PkgConfig::spng PkgConfig::stb
            PkgConfig::turbojpeg PkgConfig::utf8proc PkgConfig::zstd)

foreach(sprite hero npc enemy)
  lintel_embed(lintel_import builtin_${sprite}_png ${PROJECT_SOURCE_DIR}/assets/${sprite}.png)
endforeach()
