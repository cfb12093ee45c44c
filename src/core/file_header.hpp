#pragma once

#include <string_view>
#include "lintel/result.hpp"

namespace lintel {

/// A kind of stored file. Each begins with a line such as "lintel save 1 2f9c41d07be35a18": its
/// kind, the version of its format, and a checksum of the line's start and of all that follows it.
struct Format {
    std::string_view kind;
    int newest = 1;
};

std::string with_header(Format format, std::string_view body);

/// Whether it is undamaged, whatever its version.
bool is_intact(Format format, std::string_view bytes);

struct FileBody {
    int version = 0;
    std::string_view body;
};

/// The error names no file.
Result<FileBody> without_header(Format format, std::string_view bytes);

inline constexpr std::size_t longest_header = 64;
/// The same for a file that is not in memory, given its first `bytes` and the checksum of all after
/// its first line. The body is what those have of it.
Result<FileBody> without_header(Format format, std::string_view bytes, std::uint64_t checksum);

/// For a file that fails its checksum, or whose body makes no sense.
tl::unexpected<Diagnostic> damaged(Format format);

}  // namespace lintel
