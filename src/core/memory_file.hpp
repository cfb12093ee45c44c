#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string_view>

namespace lintel {

/// Bytes behind functions shaped like stdio's, for C libraries that read through callbacks. Each
/// takes the address of a `MemoryFile`.
class MemoryFile {
public:
    explicit MemoryFile(std::string_view bytes) : bytes_(bytes) {}

    static std::size_t read(void* into, std::size_t item_size, std::size_t items, void* file) {
        MemoryFile& self = of(file);
        if (item_size == 0 || self.at_ >= size(file)) return 0;
        const std::string_view rest = self.bytes_.substr(self.at_);
        const std::size_t count = std::min(items, rest.size() / item_size);
        rest.copy(static_cast<char*>(into), count * item_size);
        self.at_ += static_cast<std::int64_t>(count * item_size);
        return count;
    }

    /// 0, or -1 for a place before the start. A place past the end reads nothing.
    static int seek(void* file, std::int64_t offset, int whence) {
        std::int64_t origin = 0;
        if (whence == SEEK_CUR) origin = of(file).at_;
        if (whence == SEEK_END) origin = size(file);
        if (offset < -origin || offset > INT64_MAX - origin) return -1;
        of(file).at_ = origin + offset;
        return 0;
    }

    static long tell(void* file) { return static_cast<long>(of(file).at_); }
    static std::int64_t size(void* file) { return std::ssize(of(file).bytes_); }

private:
    static MemoryFile& of(void* file) { return *static_cast<MemoryFile*>(file); }

    std::string_view bytes_;
    std::int64_t at_ = 0;
};

}  // namespace lintel
