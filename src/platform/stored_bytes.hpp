#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

namespace lintel {

/// Bytes that are read a piece at a time: from memory, or from a file, where they take no memory.
/// Copies share them.
class StoredBytes {
public:
    StoredBytes() = default;
    StoredBytes(std::string bytes);
    StoredBytes(std::string_view bytes) : StoredBytes(std::string(bytes)) {}
    /// The file is opened for each reader. Once it has changed, there is nothing to read.
    static StoredBytes in_file(const std::filesystem::path& file, std::uint64_t size);

    std::uint64_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    /// Each takes as many as there are, if that is fewer.
    StoredBytes part(std::uint64_t start, std::uint64_t count = UINT64_MAX) const;
    std::string read(std::uint64_t count = UINT64_MAX) const;

private:
    friend class ByteReader;
    struct Source {
        std::string bytes;
        std::filesystem::path file;
        std::uint64_t stamp = 0;
    };

    std::shared_ptr<const Source> source_;
    std::uint64_t start_ = 0;
    std::uint64_t size_ = 0;
};

/// A place in some `StoredBytes`. Its functions are shaped like stdio's, for C libraries that read
/// through callbacks: each takes the address of a `ByteReader`.
class ByteReader {
public:
    explicit ByteReader(StoredBytes bytes);

    static std::size_t read(void* into, std::size_t item_size, std::size_t items, void* reader);
    /// 0, or -1 for a place before the start. A place past the end reads nothing.
    static int seek(void* reader, std::int64_t offset, int whence);
    static long tell(void* reader) { return static_cast<long>(of(reader).at_); }
    static std::int64_t size(void* reader) {
        return static_cast<std::int64_t>(of(reader).bytes_.size());
    }

    std::int64_t start_of_last_read() const { return last_read_; }

private:
    static ByteReader& of(void* reader) { return *static_cast<ByteReader*>(reader); }

    StoredBytes bytes_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream_{nullptr, std::fclose};
    std::int64_t at_ = 0;
    std::int64_t last_read_ = 0;
    std::int64_t stream_at_ = -1;  ///< Spares a seek, which would drop the stream's buffer.
};

}  // namespace lintel
