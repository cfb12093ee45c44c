#pragma once

#include <any>
#include <set>
#include "core/diagnostics.hpp"
#include "core/embedded_file.hpp"
#include "core/image.hpp"
#include "core/text.hpp"
#include "import/io/source_location.hpp"
#include "platform/files.hpp"

namespace lintel {

/// The state of one load: finds files, takes warnings, and counts work against the limits.
class Sources {
public:
    explicit Sources(Warnings& warnings) : warnings_(&warnings) {}

    template <typename... Args>
    void warn(const SourceLocation& place, fmt::format_string<Args...> message, Args&&... args) {
        warnings_->add(place.says(message, std::forward<Args>(args)...));
    }

    /// A warning of something that makes play go wrong, and so an error to `lintel check`.
    template <typename... Args>
    void flaw(const SourceLocation& place, fmt::format_string<Args...> message, Args&&... args) {
        report(place.says(message, std::forward<Args>(args)...), Severity::flaw);
    }

    void report(Diagnostic problem, Severity severity) {
        warnings_->add(std::move(problem), severity);
    }

    /// Whether advice would reach anyone, and so is worth working out.
    bool wants_advice() const { return static_cast<bool>(warnings_->listener); }

    /// The file that `reference` means, relative to the file that names it. Backslashes are
    /// separators, and a name in the wrong letter case is found with a warning.
    std::optional<std::filesystem::path> find(std::string_view reference,
                                              const SourceLocation& named_at);

    /// As `find`, but a missing file is an error. `what` is its kind, such as "tileset".
    std::filesystem::path locate(std::string_view what, std::string_view reference,
                                 const SourceLocation& named_at);

    /// As `find`, for what a map needs. If the path is stale, a file of that name beside the map,
    /// or in a folder of art near it, is used with a warning. `what` is its kind.
    std::optional<std::filesystem::path> find_near_map(std::string_view what,
                                                       std::string_view reference,
                                                       const SourceLocation& named_at);
    /// As `find_near_map`, but a missing file is an error.
    std::filesystem::path locate_near_map(std::string_view what, std::string_view reference,
                                          const SourceLocation& named_at);

    /// Where an image file is kept once decoded; null until then.
    std::shared_ptr<const Image>& cached_image(const std::filesystem::path& file) {
        return images_[file];
    }

    /// Where the Tiled reader caches the tilesets, templates and classes of one folder's maps.
    std::any& shared_by(const std::filesystem::path& folder) { return shared_[folder]; }

    /// The files with this extension beside `file` and in the three folders above it, nearest
    /// first.
    std::vector<std::filesystem::path> files_around(const std::filesystem::path& file,
                                                    std::string_view extension);

    /// Counts work that is about to be done against `limits::steps`.
    void spend(std::int64_t steps, const SourceLocation& place);

    /// Charges for reading a map's file again, since a small world could name one many times.
    void note_reading(const std::filesystem::path& file, const SourceLocation& place);

    /// Counts the cells of a layer that is about to be read against the limits.
    void claim_cells(Size cells, const SourceLocation& place);

    /// Counts pixels that are about to be decoded against the limits.
    void claim_pixels(Size size, std::string_view what, const SourceLocation& place);

    std::filesystem::path map_folder;  ///< Of the Tiled map that is being read; "" for none.
    bool allows_placeholders = true;   ///< For the images of maps that are missing.

private:
    /// Kept, so that a folder of maps is not listed again for each of them.
    struct Folder {
        std::vector<std::filesystem::path> names;
        std::optional<std::filesystem::path> above;
        // Each is filled when it is first needed.
        std::map<std::string, std::filesystem::path> by_folded_name;
        std::map<std::string, std::vector<std::filesystem::path>> by_extension;
    };

    Folder& listing_of(const std::filesystem::path& path);
    /// The path on disk that differs from `path` only in letter case; the first, if several do.
    std::optional<std::filesystem::path> path_in_any_case(const std::filesystem::path& path);
    std::optional<std::filesystem::path> name_in_any_case(const std::filesystem::path& parent,
                                                          const std::filesystem::path& name);
    /// Where letter case is ignored, a path that `reference` gives may exist and still be wrong.
    std::filesystem::path as_spelled_on_disk(const std::filesystem::path& path,
                                             std::string_view reference);

    Warnings* warnings_;
    std::map<std::filesystem::path, std::shared_ptr<const Image>> images_;
    std::int64_t decoded_pixels_ = 0;
    std::int64_t layer_cells_ = 0;
    std::int64_t steps_ = 0;
    std::set<FileId> files_read_;
    std::map<std::filesystem::path, std::any> shared_;
    std::map<std::string, Folder> folders_;
};

/// "WHAT 'reference' is missing: there is no file 'path'".
std::string missing_file_message(std::string_view what, std::string_view reference,
                                 const SourceLocation& named_at);

/// A whole file, unchanged.
std::string read_bytes(const std::filesystem::path& file);

/// The same, to be read a piece at a time.
StoredBytes stored_bytes(const std::filesystem::path& file);

/// The bytes of a text file, less any byte-order mark. Rejects anything but UTF-8.
std::string checked_text(std::string bytes, const SourceLocation& file);

/// A whole text file, through `checked_text`.
std::string read_text(const std::filesystem::path& file);

/// The entries of a folder, sorted; none if it cannot be read.
std::vector<std::filesystem::path> names_in(const std::filesystem::path& folder);

/// The files with one of these extensions in `folder` and below it, by their path from there in
/// lower case, less the extension. Hidden ones are left out.
std::map<std::string, std::filesystem::path> files_under(
    const std::filesystem::path& folder, std::initializer_list<std::string_view> extensions);

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// The file's extension in lower case, with its dot.
std::string extension_of(const std::filesystem::path& file);

/// The `assets` folder.
std::span<const EmbeddedFile> built_in_files();

/// Empty if there is none.
inline std::string_view built_in_file(std::string_view path) {
    return bytes_of(built_in_files(), path);
}

/// Runs `load(sources)`, and turns what a reader throws into a `Result`.
template <typename Load>
auto catching(const std::filesystem::path& path, Warnings& warnings, Load load)
    -> Result<decltype(load(std::declval<Sources&>()))> {
    Sources sources(warnings);
    try {
        return load(sources);
    } catch (const ImportError& error) {
        return tl::unexpected(error.diagnostic);
    } catch (const std::bad_alloc&) {
        return fail(path.generic_string(),
                    "there is not enough memory to load this; make it smaller");
    }
}

}  // namespace lintel
