#include "import/load_loader.hpp"

#include "content/pack/pack.hpp"
#include "import/load.hpp"
#include "import/project/settings_cooked_overrides.hpp"

namespace lintel {

Result<Content> load_game(const std::filesystem::path& path,
                          const std::vector<std::string>& settings, Warnings& warnings,
                          const std::vector<std::string>& stand_ins) {
    const auto pack = pack_file_of(path);
    if (!pack) return load_content(path, settings, warnings, {}, stand_ins);
    return read_pack_bytes(*pack)
        .and_then([&](const std::string& bytes) { return read_pack(bytes, pack->string()); })
        .and_then([&](Content content) {
            for (const std::string& name : stand_ins)
                content.modules.try_emplace(name, stand_in_for(name));
            return override_cooked(content, settings, *pack).map([&] {
                return std::move(content);
            });
        });
}

}  // namespace lintel
