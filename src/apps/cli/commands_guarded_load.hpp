#pragma once

#include "apps/common/play/outputs.hpp"
#include "import/io/file_log.hpp"

namespace lintel {

/// Returns the `Result` of `load()`, unless one of `outputs` would replace a file that is not its
/// to replace.
template <typename Load>
auto load_guarded(const std::filesystem::path& game, const Outputs& outputs, Load load)
    -> decltype(load()) {
    if (const Result<void> checked = check_outputs(outputs, game); !checked)
        return tl::unexpected(checked.error());
    FileLog log;
    const FileLog::Keeping keeping(log);
    auto loaded = load();
    if (const Result<void> checked = check_outputs_against(outputs, log.files()); !checked)
        return tl::unexpected(checked.error());
    return loaded;
}

}  // namespace lintel
