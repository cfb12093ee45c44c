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
    /// The file is opened for each reader, since a game may have thousands. Once its size has
    /// changed, it is another file, and there is nothing to read.
    static StoredBytes in_file(const std::filesystem::path& file, std::uint64_t size);
    /// The same bytes, from a file that stays open, and so may be moved, replaced or deleted.
    StoredBytes held_open() const;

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
        std::uint64_t size = 0;
        std::shared_ptr<std::FILE> held;

        /// Null for bytes in memory, or if the file is no longer the same.
        std::shared_ptr<std::FILE> open() const;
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
    std::shared_ptr<std::FILE> stream_;
    std::int64_t at_ = 0;
    std::int64_t last_read_ = 0;
};

}  // namespace lintel
