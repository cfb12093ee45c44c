#include "platform/stored_bytes.hpp"

#include <algorithm>
#include "platform/streams.hpp"

namespace lintel {

StoredBytes::StoredBytes(std::string bytes)
    : source_(std::make_shared<const Source>(Source{std::move(bytes)})),
      size_(source_->bytes.size()) {}

StoredBytes StoredBytes::in_file(const std::filesystem::path& file, std::uint64_t size) {
    std::error_code ignored;
    StoredBytes stored;
    // On Windows, `absolute` would spoil a network path, which starts with two separators.
    const bool is_whole = file.string().starts_with("\\\\");
    stored.source_ = std::make_shared<const Source>(
        Source{{}, is_whole ? file : std::filesystem::absolute(file, ignored), size});
    stored.size_ = size;
    return stored;
}

StoredBytes StoredBytes::held_open() const {
    StoredBytes held = *this;
    if (const auto stream = source_ ? source_->open() : nullptr)
        held.source_ =
            std::make_shared<const Source>(Source{{}, source_->file, source_->size, stream});
    return held;
}

std::shared_ptr<std::FILE> StoredBytes::Source::open() const {
    if (file.empty()) return nullptr;
    std::shared_ptr<std::FILE> stream = held;
    if (std::FILE* opened = held ? nullptr : open_stream(file, Access::read))
        stream.reset(opened, std::fclose);
    return stream && size_of(stream.get()) == size ? stream : nullptr;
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
    stream_ = bytes_.source_->open();
    if (!stream_) bytes_ = {};
}

std::size_t ByteReader::read(void* into, std::size_t item_size, std::size_t items, void* reader) {
    ByteReader& self = of(reader);
    self.last_read_ = self.at_;
    if (item_size == 0 || self.at_ >= size(reader)) return 0;
    std::size_t count = std::min<std::uint64_t>(items, (size(reader) - self.at_) / item_size);
    const auto start = static_cast<std::int64_t>(self.bytes_.start_ + self.at_);
    if (self.stream_) {
        count = read_at(self.stream_.get(), start, into, count * item_size) / item_size;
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
