#include "apps/cli/packing/package.hpp"

#include <fmt/format.h>
#include <set>
#include "content/pack/pack.hpp"
#include "platform/files.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

// The list of files that a package keeps, so that packing again replaces only its own.

/// Each file's name and checksum. After a run that was cut short, a name may have two.
using Manifest = std::set<std::pair<std::string, std::string>>;

constexpr std::string_view manifest_heading = "lintel files 1\n";
constexpr std::size_t checksum_digits = 16;

std::string checksum_text(std::string_view bytes) {
    return fmt::format("{:0{}x}", checksum_of(bytes), checksum_digits);
}

/// What was written there before. Fails if the folder is someone else's.
Result<Manifest> read_manifest(const fs::path& folder) {
    std::error_code error;
    if (!fs::exists(folder, error)) return {};
    if (!fs::is_directory(folder, error))
        return fail(folder.generic_string(),
                    "this is a file, and nothing was changed; name a new or empty folder");
    if (fs::is_empty(folder, error)) return {};
    if (error) return unreadable_folder(folder, error);
    std::string text;
    if (read_file(folder / pack_listing_name, max_pack_bytes, text) ||
        !text.starts_with(manifest_heading))
        return fail(folder.generic_string(),
                    "`lintel pack` did not make this folder, so nothing was changed; name a new or "
                    "empty one");
    Manifest manifest;
    for (const auto line : split(std::string_view(text).substr(manifest_heading.size()), "\n")) {
        if (line.size() > checksum_digits)
            manifest.emplace(line.substr(checksum_digits + 1), line.substr(0, checksum_digits));
    }
    return manifest;
}

/// Whether `name` stays within `folder`, by way of no link.
bool lies_within(const fs::path& folder, const fs::path& name) {
    fs::path walked = folder;
    for (const fs::path& step : name.parent_path()) {
        if (step == ".." || is_link(walked /= step)) return false;
    }
    return !name.has_root_path();
}

/// Whether the file is there just as it was written.
bool matches_manifest(const fs::path& folder, const std::string& name, const Manifest& manifest) {
    std::string bytes;
    return lies_within(folder, name) && !is_link(folder / name) &&
           !read_file(folder / name, max_pack_bytes, bytes) &&
           manifest.contains({name, checksum_text(bytes)});
}

Result<void> write_manifest(const fs::path& folder, const Manifest& manifest) {
    std::string text(manifest_heading);
    for (const auto& [name, checksum] : manifest) text += fmt::format("{} {}\n", checksum, name);
    return write_file(folder / pack_listing_name, text);
}

Result<void> write_entry(const fs::path& path, std::string_view bytes, bool is_program) {
    if (auto written = write_file(path, bytes); !written || !is_program) return written;
    std::error_code error;
    constexpr auto runs = fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
    fs::permissions(path, runs, fs::perm_options::add, error);
    if (!error) return {};
    return fail(path.generic_string(),
                "the program cannot be made runnable ({}); choose another disk", error.message());
}

}  // namespace

Result<void> add_file(const fs::path& file, const fs::path& name, PackageFiles& files) {
    return read_file(file, max_pack_bytes).map([&](std::string bytes) {
        files[name.generic_string()] = std::move(bytes);
    });
}

Result<void> check_package_folder(const fs::path& path) {
    return read_manifest(resolve_output_path(path)).map([](const Manifest&) {});
}

Result<void> write_package(const fs::path& path, const PackageFiles& files,
                           std::string_view program) {
    const fs::path folder = resolve_output_path(path);
    Result<Manifest> old = read_manifest(folder);
    if (!old) return tl::unexpected(old.error());
    Manifest fresh;
    for (const auto& [name, bytes] : files) {
        std::error_code ignored;
        const bool is_there = fs::exists(fs::symlink_status(folder / name, ignored));
        if (is_there ? !matches_manifest(folder, name, *old) : !lies_within(folder, name))
            return fail(
                (folder / name).generic_string(),
                "`lintel pack` did not make this as it now is, so nothing was changed; move "
                "it, or name another folder");
        fresh.emplace(name, checksum_text(bytes));
    }
    // Listed first, so that a run that is cut short leaves a folder that the next may write to.
    old->insert(fresh.begin(), fresh.end());
    Result<void> written = write_manifest(folder, *old);
    for (const auto& [name, bytes] : files) {
        if (written) written = write_entry(folder / name, bytes, name == program);
    }
    if (!written) return written;
    for (const auto& [name, checksum] : *old) {
        if (files.contains(name) || !matches_manifest(folder, name, *old)) continue;
        // Its folders go with it, as far as they are then empty.
        std::error_code ignored;
        for (fs::path left = name; !left.empty() && fs::remove(folder / left, ignored);)
            left = left.parent_path();
    }
    return write_manifest(folder, fresh);
}

}  // namespace lintel
