#include "game/loader/open.hpp"

#include "core/text.hpp"
#include "game/native_behaviors.hpp"
#include "import/load.hpp"

namespace lintel {
namespace {

Result<void> check_behavior(const std::string& given, const CustomBehavior& behavior) {
    const std::string name = lower(given);
    if (name.empty() ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos ||
        std::find(behavior_names.begin(), behavior_names.end(), name) != behavior_names.end())
        return fail("",
                    "{} cannot name a behaviour; use letters, digits and _, and no built-in one's "
                    "name",
                    in_quotes(given));
    if (!behavior) return fail("", "behaviour {} is empty; give it a function", in_quotes(given));
    return {};
}

}  // namespace

Result<Session> start_session(const std::filesystem::path& path, const GameOptions& options,
                              const LaunchOptions& launch) {
    std::vector<std::string> stand_ins;
    for (const auto& [name, behavior] : options.behaviors) {
        if (const Result<void> checked = check_behavior(name, behavior); !checked)
            return tl::unexpected(checked.error());
        std::string module = module_of_behavior(name);
        if (std::find(stand_ins.begin(), stand_ins.end(), module) != stand_ins.end())
            return fail("", "behaviour {} and another differ only in letter case; rename one",
                        in_quotes(name));
        stand_ins.push_back(std::move(module));
    }
    const auto load = [&](const std::vector<std::string>& settings, Warnings& warnings) {
        return load_game(path, settings, warnings, stand_ins);
    };
    return Session::start(load, options, launch);
}

}  // namespace lintel
