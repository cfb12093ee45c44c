#include "apps/common/capture/output_file.hpp"

#include <unistd.h>
#include <cerrno>
#include <utility>
#include "core/diagnostics.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

fs::path resolve_step_by_step(const fs::path& whole, int& links_left) {
    fs::path reached;
    for (const fs::path& step : whole) {
        if (step.empty() || step == ".") continue;
        reached = step == ".." ? reached.parent_path() : reached / step;
        // A link to nothing counts too, since writing through it makes its target.
        std::error_code is_no_link;
        const fs::path target = fs::read_symlink(reached, is_no_link);
        if (!is_no_link && links_left-- > 0)
            reached = resolve_step_by_step(reached.parent_path() / target, links_left);
    }
    return reached;
}

}  // namespace

namespace fs = std::filesystem;

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
    std::error_code ignored;
    const fs::file_status existing = fs::symlink_status(path_, ignored);
    if (!fs::exists(existing) || fs::is_regular_file(existing)) {
        draft_ = fmt::format("{}.{}.part", path_.string(), getpid());
    }
    stream_ = std::fopen((draft_.empty() ? path_ : draft_).c_str(), "wb");
    if (stream_ == nullptr) error_ = errno;
}

OutputFile::~OutputFile() {
    if (stream_ != nullptr) static_cast<void>(std::fclose(stream_));
    std::error_code ignored;
    if (!draft_.empty()) fs::remove(draft_, ignored);
}

bool OutputFile::write(const void* bytes, std::size_t count) {
    if (error_ == 0 && std::fwrite(bytes, 1, count, stream_) != count) error_ = errno;
    return error_ == 0;
}

Result<void> OutputFile::status() const {
    if (error_ == 0) return {};
    return fail(path_.string(),
                "the file cannot be written ({}); check its folder and the disk's free space",
                std::generic_category().message(error_));
}

Result<void> OutputFile::commit() {
    if (error_ == 0 && std::fclose(std::exchange(stream_, nullptr)) != 0) error_ = errno;
    if (error_ == 0 && !draft_.empty() && std::rename(draft_.c_str(), path_.c_str()) != 0)
        error_ = errno;
    return status();
}

Result<void> OutputFile::encoder_failure(std::string_view cause) const {
    if (error_ != 0) return status();
    return fail(path_.string(), "the picture cannot be encoded ({}); try a smaller one", cause);
}

Result<void> write_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    if (error) {
        return fail(path.parent_path().string(),
                    "the folder cannot be made ({}); choose another place", error.message());
    }
    OutputFile file(path);
    file.write(bytes.data(), bytes.size());
    return file.commit();
}

fs::path destination_of(const fs::path& path) {
    std::error_code ignored;
    if (fs::exists(path, ignored)) return path;
    int links_left = 40;  // As many as Linux follows.
    return resolve_step_by_step(fs::absolute(path, ignored), links_left);
}

}  // namespace lintel
