#pragma once

#include <fmt/core.h>
#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string_view>
#include <vector>
#include "lintel/result.hpp"

namespace lintel {

/// A line of a source file; cheap to copy.
class SourceLocation {
public:
    SourceLocation() = default;
    explicit SourceLocation(const std::filesystem::path& file)
        : SourceLocation(file, file.parent_path()) {}
    /// For a file whose paths are not relative to its own folder.
    SourceLocation(const std::filesystem::path& file, const std::filesystem::path& folder)
        : file_(std::make_shared<const Names>(
              Names{file.generic_string(), folder.generic_string()})) {}

    SourceLocation on_line(int line) const {
        SourceLocation moved = *this;
        moved.line_ = line;
        return moved;
    }

    std::string file() const { return file_ ? file_->path : std::string(); }
    /// What the paths in the file are relative to.
    std::filesystem::path folder() const { return file_ ? file_->folder : std::string(); }
    int line() const { return line_; }

    template <typename... Args>
    Diagnostic says(fmt::format_string<Args...> message, Args&&... args) const {
        return {file(), line_, fmt::format(message, std::forward<Args>(args)...)};
    }

private:
    struct Names {
        std::string path;
        std::string folder;
    };

    std::shared_ptr<const Names> file_;
    int line_ = 0;
};

/// Carries an error out of a reader. It never leaves this module: entry points return a `Result`.
class ImportError : public std::runtime_error {
public:
    explicit ImportError(Diagnostic cause)
        : std::runtime_error(cause.message), diagnostic(std::move(cause)) {}

    Diagnostic diagnostic;
};

/// Gives up on a file. The message states the cause, then what to do.
template <typename... Args>
[[noreturn]] void reject(const SourceLocation& place, fmt::format_string<Args...> message,
                         Args&&... args) {
    throw ImportError(place.says(message, std::forward<Args>(args)...));
}

/// Rejects an `amount` above `limit`. The `{}` in the message stands for the limit.
inline void check_limit(const SourceLocation& place, std::int64_t amount, std::int64_t limit,
                        fmt::format_string<std::int64_t&> message) {
    if (amount > limit) reject(place, message, limit);
}

/// Turns byte offsets into line numbers, whether lines end in LF, CRLF or CR.
class LineIndex {
public:
    explicit LineIndex(std::string_view text) {
        for (std::size_t at = 0; at < text.size(); ++at) {
            const bool lone_return = text[at] == '\r' && text.substr(at + 1, 1) != "\n";
            if (text[at] == '\n' || lone_return) line_ends_.push_back(at);
        }
    }

    int line_of(std::size_t offset) const {
        const auto end = std::lower_bound(line_ends_.begin(), line_ends_.end(), offset);
        return static_cast<int>(end - line_ends_.begin()) + 1;
    }

private:
    std::vector<std::size_t> line_ends_;
};

}  // namespace lintel
