#include "platform/stored_bytes.hpp"

#include <algorithm>
#include "platform/files.hpp"

namespace lintel {

StoredBytes::StoredBytes(std::string bytes)
    : source_(std::make_shared<const Source>(Source{std::move(bytes)})),
      size_(source_->bytes.size()) {}

StoredBytes StoredBytes::in_file(const std::filesystem::path& file, std::uint64_t size) {
    std::error_code ignored;
    StoredBytes stored;
    stored.source_ = std::make_shared<const Source>(
        Source{{}, std::filesystem::absolute(file, ignored), file_stamp(file)});
    stored.size_ = size;
    return stored;
}

StoredBytes StoredBytes::part(std::uint64_t start, std::uint64_t count) const {
    StoredBytes part = *this;
    start = std::min(start, size_);
    part.start_ += start;
    part.size_ = std::min(count, size_ - start);
    return part;
}

std::string StoredBytes::read(std::uint64_t count) const {
    ByteReader reader(*this);
    std::string bytes(std::min(count, size_), '\0');
    bytes.resize(ByteReader::read(bytes.data(), 1, bytes.size(), &reader));
    return bytes;
}

ByteReader::ByteReader(StoredBytes bytes) : bytes_(std::move(bytes)) {
    if (bytes_.empty() || bytes_.source_->file.empty()) return;
    if (file_stamp(bytes_.source_->file) == bytes_.source_->stamp)
        stream_.reset(std::fopen(bytes_.source_->file.c_str(), "rbe"));
    if (!stream_) bytes_ = {};
}

std::size_t ByteReader::read(void* into, std::size_t item_size, std::size_t items, void* reader) {
    ByteReader& self = of(reader);
    self.last_read_ = self.at_;
    if (item_size == 0 || self.at_ >= size(reader)) return 0;
    std::size_t count = std::min<std::uint64_t>(items, (size(reader) - self.at_) / item_size);
    const auto start = static_cast<std::int64_t>(self.bytes_.start_ + self.at_);
    if (self.stream_) {
        if (self.stream_at_ != start && fseeko(self.stream_.get(), start, SEEK_SET) != 0) return 0;
        count = std::fread(into, item_size, count, self.stream_.get());
        self.stream_at_ = start + static_cast<std::int64_t>(count * item_size);
    } else {
        self.bytes_.source_->bytes.copy(static_cast<char*>(into), count * item_size, start);
    }
    self.at_ += static_cast<std::int64_t>(count * item_size);
    return count;
}

int ByteReader::seek(void* reader, std::int64_t offset, int whence) {
    std::int64_t origin = 0;
    if (whence == SEEK_CUR) origin = of(reader).at_;
    if (whence == SEEK_END) origin = size(reader);
    if (offset < -origin || offset > INT64_MAX - origin) return -1;
    of(reader).at_ = origin + offset;
    return 0;
}

}  // namespace lintel
