#include "content/pack/columns.hpp"

#include "core/assert.hpp"

namespace lintel {
namespace {

/// A column as the file holds it.
struct Entry {
    std::string_view path;
    std::vector<std::string_view> names;
    std::string_view bytes;
};

void serialize_entries(Archive& archive, std::vector<Entry>& entries) {
    archive.list(entries, [&](Entry& entry) {
        archive.view(entry.path);
        archive.list(entry.names, [&](std::string_view& name) { archive.view(name); });
        archive.view(entry.bytes);
    });
    archive.expect_end();
}

}  // namespace

Columns::Columns(std::string_view bytes, int version)
    : is_reading_(true), elements_left_(bytes.size()) {
    Archive archive(bytes);
    if (version == 1) {
        format_1_ = archive;
        root_.names = format_1_names("game");
        return;
    }
    std::vector<Entry> entries;
    serialize_entries(archive, entries);
    for (Entry& entry : entries)
        stored_[std::string(entry.path)] = {std::move(entry.names), Archive(entry.bytes)};
}

std::string Columns::take_bytes() {
    std::vector<std::string> bodies;
    bodies.reserve(stored_.size());
    std::vector<Entry> entries;
    for (auto& [path, column] : stored_) {
        const std::string& body = bodies.emplace_back(column.data.take_bytes());
        if (!body.empty()) entries.push_back({path, column.names, body});
    }
    Archive archive;
    serialize_entries(archive, entries);
    return archive.take_bytes();
}

void Columns::expect_end() const {
    if (format_1_) format_1_->expect_end();
    for (const auto& [path, column] : stored_) {
        if (column.is_known) column.data.expect_end();
    }
}

/// `left` is how many fields were pending before the last pass, or 0 before the first.
bool Columns::begin_pass(std::size_t& left) const {
    if (!format_1_) return std::exchange(left, 1) == 0;
    // Otherwise a field that format 1 has is no longer described.
    LINTEL_ASSERT(pending_.empty() || pending_.size() != left);
    left = pending_.size();
    return left > 0;
}

bool Columns::enter(std::string_view name) {
    if (format_1_) {
        if (pending_.empty() || pending_.front() != name) return false;
        pending_ = pending_.subspan(1);
    }
    current_ = &child(name);
    return true;
}

Columns::Column& Columns::child(std::string_view name) {
    // Every record asks for its fields in the same order, so the first try finds it.
    auto& children = current_->children;
    std::size_t& next = current_->next_child;
    for (std::size_t tries = 0; tries < children.size(); ++tries) {
        if (next == children.size()) next = 0;
        if (Column& column = *children[next++]; column.name == name) return column;
    }
    Column& column = *children.emplace_back(std::make_unique<Column>());
    column.name = name;
    column.path = current_->path + '/' + std::string(name);
    if (format_1_) {
        const auto& siblings = current_->names;
        column.names = format_1_names(name);
        if (std::find(siblings.begin(), siblings.end(), name) != siblings.end())
            column.data = &*format_1_;
    } else if (!is_reading_ || stored_.contains(column.path)) {
        Stored& stored = stored_[column.path];
        stored.is_known = true;
        column.names = stored.names;
        column.data = &stored.data;
    }
    return column;
}

void Columns::count(std::size_t& value, std::size_t min) {
    number(value, min, std::numeric_limits<int>::max());
    require(value <= elements_left_);
    elements_left_ -= value;
}

void Columns::store_names(std::span<const std::string_view> names) {
    if (is_reading_ || !current_->names.empty()) return;
    current_->names.assign(names.begin(), names.end());
    stored_[current_->path].names = current_->names;
}

bool Columns::choice(std::size_t& index, std::span<const std::string_view> names) {
    if (current_->data == nullptr) return true;
    store_names(names);
    std::size_t stored = index;
    require(!current_->names.empty());
    number(stored, 0, current_->names.size() - 1);
    if (!is_reading_) return true;
    const auto found = std::find(names.begin(), names.end(), current_->names[stored]);
    if (found != names.end()) index = found - names.begin();
    return found != names.end();
}

void Columns::bit_set(std::uint32_t& bits, std::span<const std::string_view> names) {
    if (current_->data == nullptr) return;
    store_names(names);
    require(current_->names.size() < 32);
    std::uint32_t stored = bits;
    number(stored, 0, (1U << current_->names.size()) - 1);
    bits = 0;
    for (std::size_t bit = 0; bit < current_->names.size(); ++bit) {
        if ((stored >> bit & 1U) == 0) continue;
        const auto found = std::find(names.begin(), names.end(), current_->names[bit]);
        if (found != names.end()) bits |= 1U << (found - names.begin());
    }
}

}  // namespace lintel
