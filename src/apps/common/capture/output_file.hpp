#pragma once

#include <cstdio>
#include <filesystem>
#include "lintel/result.hpp"

namespace lintel {

/// A file that appears whole or not at all: until `commit`, any earlier one is left as it was.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    /// After a failure, further writes do nothing and `status` reports the first.
    bool write(const void* bytes, std::size_t count);
    Result<void> status() const;
    Result<void> commit();

    /// The failure to report when an encoder gives up.
    Result<void> encoder_failure(std::string_view cause) const;

private:
    std::filesystem::path path_;
    std::filesystem::path draft_;  ///< Empty when writing straight to a pipe or device.
    std::FILE* stream_ = nullptr;
    int error_ = 0;
};

/// Writes it whole, and makes its folder if need be.
Result<void> write_file(const std::filesystem::path& path, std::string_view bytes);

/// What writing to `path` would reach, once its folders had been made. Ask this, and not `path`,
/// whether something is there: `missing/../file` does not exist until `missing` does.
std::filesystem::path destination_of(const std::filesystem::path& path);

}  // namespace lintel
