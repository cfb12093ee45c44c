#include "apps/common/play/outputs.hpp"

#include <sys/stat.h>

#include <array>
#include <fstream>

#include "apps/common/capture/output_file.hpp"
#include "apps/common/play/source_search.hpp"
#include "core/diagnostics.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

struct KindOfFile {
    std::string_view name;
    std::string_view signature;
};

constexpr std::array<KindOfFile, 3> output_kinds{
    {{"PNG", "\x89PNG\r\n\x1a\n"}, {"GIF", "GIF8"}, {"recording", "lintel recording "}}};

/// Unlike `fs::equivalent`, this knows pipes, and files that are yet to be made.
bool are_one_file(const fs::path& a, const fs::path& b) {
    struct stat first {};
    struct stat second {};
    if (stat(a.c_str(), &first) != 0 || stat(b.c_str(), &second) != 0) return a == b;
    return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

tl::unexpected<Diagnostic> refuse_output(const Output& output, std::string_view cause) {
    return fail(output.path.string(), "{}, so nothing was written; give {} another file", cause,
                output.option);
}

Result<void> check_what_is_there(const Output& output, const fs::path& file, const fs::path& game) {
    std::error_code ignored;
    const fs::file_status status = fs::status(file, ignored);
    if (!fs::exists(status) || fs::is_character_file(status) || fs::is_fifo(status) ||
        fs::is_socket(status))
        return {};
    if (!fs::is_regular_file(status))
        return refuse_output(output,
                             fs::is_directory(status) ? "this is a folder" : "this is a disk");

    const auto& [kind, signature] = output_kinds[static_cast<int>(output.kind)];
    const bool is_empty = fs::is_empty(file, ignored);
    std::string start(signature.size(), '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.read(start.data(), std::ssize(start));
    if (!is_empty && !stream.is_open())
        return refuse_output(output, "this file cannot be read to see what would be lost");
    if (!is_empty && start != signature)
        return refuse_output(output, fmt::format("this file exists and is not a {}", kind));
    // No game is made from recordings.
    if (!is_empty && output.kind == OutputKind::recording) return {};

    const auto source = source_relying_on(file, game);
    if (!source) return {};
    return refuse_output(output, are_one_file(*source, file)
                                     ? "this is a source of the game"
                                     : fmt::format("this is a source of the game, named in {}",
                                                   fs::proximate(*source, ignored).string()));
}

}  // namespace

Outputs outputs_of(const PlayRequest& request) {
    return {{"--screenshot", request.screenshot, OutputKind::png},
            {"--gif", request.gif, OutputKind::gif},
            {"--record", request.record, OutputKind::recording}};
}

Result<void> check_outputs(const Outputs& outputs, const fs::path& game) {
    std::vector<std::pair<std::string_view, fs::path>> taken;
    for (const Output& output : outputs) {
        if (output.path.empty()) continue;
        const fs::path file = destination_of(output.path);
        std::error_code ignored;
        for (const auto& [option, other] : taken) {
            if (are_one_file(file, other) && !fs::is_character_file(file, ignored))
                return refuse_output(output, fmt::format("{} names this file too", option));
        }
        if (auto checked = check_what_is_there(output, file, game); !checked) return checked;
        taken.emplace_back(output.option, file);
    }
    return {};
}

Result<void> check_outputs_against(const Outputs& outputs,
                                   const std::vector<fs::path>& files_read) {
    for (const Output& output : outputs) {
        std::error_code ignored;
        const fs::path file = destination_of(output.path);
        if (output.path.empty() || !fs::is_regular_file(file, ignored)) continue;
        for (const fs::path& source : files_read) {
            if (are_one_file(file, source))
                return refuse_output(output, "this is a source of the game");
        }
    }
    return {};
}

}  // namespace lintel
