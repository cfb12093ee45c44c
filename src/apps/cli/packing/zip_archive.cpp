#include "apps/cli/packing/zip_archive.hpp"

#include <minizip/zip.h>
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

/// An archive ends with its comment.
constexpr std::string_view zip_comment = "Made by lintel pack";
/// Past this an archive needs extensions that some unpackers lack.
constexpr std::uintmax_t max_zip_bytes = UINT32_MAX;

/// By their names in the archive.
Result<std::map<std::string, fs::path>> files_to_zip(const fs::path& folder) {
    std::map<std::string, fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (!is_link(*entry) && !entry->is_other(error)) {
            if (entry->is_regular_file(error))
                files[entry->path().lexically_relative(folder).generic_string()] = *entry;
        } else {
            return fail(entry->path().generic_string(),
                        "a link or a device cannot be zipped; put a copy there, or remove it");
        }
    }
    if (error) return unreadable_folder(folder, error);
    return files;
}

bool is_runnable(const fs::path& file) {
    std::error_code ignored;
    return !is_windows &&
           (fs::status(file, ignored).permissions() & fs::perms::owner_exec) != fs::perms::none;
}

bool add_to_zip(zipFile zip, const std::string& name, const std::string& bytes, bool runs) {
    constexpr uLong made_on_unix = 3U << 8U | 30U;
    constexpr uLong name_is_utf8 = 1U << 11U;
    constexpr int memory_level = 8;
    zip_fileinfo info{};
    info.tmz_date.tm_year = 1980;
    info.tmz_date.tm_mday = 1;
    info.external_fa = (runs ? 0100755UL : 0100644UL) << 16U;
    return zipOpenNewFileInZip4(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, memory_level,
                                Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix,
                                name_is_utf8) == ZIP_OK &&
           zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
}

}  // namespace

Result<void> check_zip_file(const fs::path& path) {
    std::error_code ignored;
    if (path.empty()) return {};
    const fs::path file = resolve_output_path(path);
    if (!fs::exists(fs::symlink_status(file, ignored))) return {};
    StoredBytes old;
    if (can_replace(file) && !open_stored(file, UINT64_MAX, old) &&
        old.part(old.size() - zip_comment.size()).read() == zip_comment)
        return {};
    return fail(path.generic_string(),
                "`lintel pack` did not make this archive, so nothing was changed; move it, or name "
                "another folder");
}

Result<void> write_zip(const fs::path& path, const fs::path& folder, std::string_view program) {
    const auto files = files_to_zip(folder);
    if (!files) return tl::unexpected(files.error());
    const fs::path draft = draft_of(path);
    zipFile zip = zipOpen64(draft.string().c_str(), APPEND_STATUS_CREATE);
    bool is_whole = zip != nullptr;
    Result<std::string> bytes;
    for (auto file = files->begin(); is_whole && file != files->end(); ++file) {
        const auto& [name, source] = *file;
        bytes = read_file(source, max_zip_bytes - 1);
        is_whole = bytes && add_to_zip(zip, name, *bytes, name == program || is_runnable(source));
    }
    is_whole = zipClose(zip, std::string(zip_comment).c_str()) == ZIP_OK && is_whole;
    const std::error_code error = is_whole ? Disk::real().rename(draft, path) : std::error_code();
    if (is_whole && !error) return {};
    Disk::real().remove(draft);
    if (!bytes) return tl::unexpected(bytes.error());
    return fail(path.generic_string(), "the archive cannot be written; {}", advice_on(error));
}

}  // namespace lintel
