#include "import/io/json.hpp"

#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>
#include <unordered_map>
#include "import/io/sources.hpp"
#include "schema/limits.hpp"

namespace lintel {
namespace {

/// An input iterator for the parser. It notes the line of the last token that has been begun.
struct LineCounter : std::iterator_traits<std::istream_iterator<char>> {
    const char* at = nullptr;
    int* token_line = nullptr;
    int line = 1;
    char previous = 0;

    const char& operator*() const { return *at; }
    bool operator==(const LineCounter& other) const { return at == other.at; }
    LineCounter& operator++() {
        const char letter = *at++;
        if (letter == '\r' || (letter == '\n' && previous != '\r')) ++line;
        if (static_cast<unsigned char>(letter) > ' ') *token_line = line;
        previous = letter;
        return *this;
    }
};

/// Takes the parser's events. The library's own tree has no lines.
class JsonBuilder : public nlohmann::json::json_sax_t {
public:
    explicit JsonBuilder(Json::Tree& tree) : tree_(&tree) { key_ = intern(""); }

    bool null() override { return add(Json::Kind::null); }
    bool boolean(bool value) override { return add(Json::Kind::flag, value ? 1 : 0); }
    bool number_integer(std::int64_t value) override { return add_number(value); }
    bool number_unsigned(std::uint64_t value) override { return add_number(value); }
    bool number_float(double value, const string_t& /*text*/) override { return add_number(value); }
    bool string(string_t& value) override { return add(Json::Kind::string, intern(value)); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*count*/) override { return open(Json::Kind::object); }
    bool start_array(std::size_t /*count*/) override { return open(Json::Kind::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override {
        key_ = intern(name);
        return true;
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find(' ') + 1);
        reject(tree_->place.on_line(line),
               "the JSON is broken ({}); mend it here, or save it again from its editor",
               cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 200)));
    }

    int line = 1;

private:
    std::uint32_t intern(const std::string& text) {
        const auto [entry, is_new] = known_.try_emplace(text, tree_->strings.size());
        if (is_new) tree_->strings.push_back(text);
        return entry->second;
    }

    bool add(Json::Kind kind, double number = 0) {
        tree_->nodes.push_back(
            {number, key_, static_cast<std::uint32_t>(tree_->nodes.size() + 1), line, kind});
        return true;
    }

    bool add_number(auto value) { return add(Json::Kind::number, static_cast<double>(value)); }

    bool open(Json::Kind kind) {
        // Tiled takes more than one level of JSON for each nested group or class.
        constexpr int max_depth = 3 * limits::nesting;
        if (open_.size() == max_depth) {
            reject(tree_->place.on_line(line),
                   "the JSON nests deeper than the limit of {}; flatten it", max_depth);
        }
        open_.push_back(tree_->nodes.size());
        return add(kind);
    }

    bool close() {
        tree_->nodes[open_.back()].end = static_cast<std::uint32_t>(tree_->nodes.size());
        open_.pop_back();
        return true;
    }

    Json::Tree* tree_;
    std::unordered_map<std::string, std::uint32_t> known_;
    std::vector<std::size_t> open_;
    std::uint32_t key_ = 0;
};

}  // namespace

JsonFile::JsonFile(std::string_view text, SourceLocation place) : tree_{std::move(place)} {
    if (trim(text).empty())
        reject(tree_.place.on_line(1), "the file is empty; save it again from its editor");
    JsonBuilder builder(tree_);
    nlohmann::json::sax_parse(LineCounter{{}, text.data(), &builder.line},
                              LineCounter{{}, text.data() + text.size()}, &builder);
}

JsonFile::JsonFile(const std::filesystem::path& path)
    : JsonFile(read_text(path), SourceLocation(path)) {}

Json Json::operator[](std::string_view key) const {
    if (*this && !is(Kind::object)) refuse("an object");
    for (const Json& member : *this) {
        if (member.key_ == key) return member;
    }
    return {*tree_, index_, key, false};
}

Json::Iterator Json::begin() const {
    if (*this && !is_compound()) refuse("a list");
    return {this, *this ? index_ + 1 : node().end};
}

std::vector<Json> Json::items() const {
    std::vector<Json> all;
    for (const Json& item : *this) all.push_back(item);
    return all;
}

std::int64_t Json::count() const {
    std::int64_t total = 0;
    for (Iterator item = begin(); item != end(); ++item) ++total;
    return total;
}

std::optional<double> Json::as_number() const {
    if (is(Kind::number)) return node().number;
    return is(Kind::string) ? parse_number(text()) : std::nullopt;
}

int Json::integer(int low, int high, std::optional<int> fallback) const {
    if (!*this && fallback) return *fallback;
    const auto value = as_number();
    if (!value || *value < low || *value > high || *value != std::floor(*value)) {
        refuse(fmt::format("a whole number within the limits of {} to {}", low, high));
    }
    return static_cast<int>(*value);
}

double Json::number(double limit, std::optional<double> fallback) const {
    if (!*this && fallback) return *fallback;
    const auto value = as_number();
    if (!value || std::abs(*value) > limit)
        refuse(fmt::format("a number within the limits of -{0} to {0}", limit));
    return *value;
}

bool Json::flag(bool fallback) const {
    const std::optional<bool> value = *this ? parse_bool(text()) : fallback;
    if (!value) refuse("true or false");
    return *value;
}

std::string Json::text(std::string_view fallback) const {
    const double number = node().number;
    switch (kind()) {
        case Kind::null: return std::string(fallback);
        case Kind::flag: return number != 0 ? "true" : "false";
        case Kind::number: return fmt::format("{}", number);
        case Kind::string: return tree_->strings[static_cast<std::size_t>(number)];
        default: refuse("a single value");
    }
}

void Json::refuse(std::string_view wanted) const {
    std::string found = is(Kind::array) ? "a list" : "an object";
    if (!is_compound()) found = *this ? in_quotes(text()) : "missing";
    reject(place(), "{} is {}; make it {}",
           index_ == 0 && exists_ ? std::string(key_) : in_quotes(key_), found, wanted);
}

}  // namespace lintel
