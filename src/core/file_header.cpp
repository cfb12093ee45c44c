#include "core/file_header.hpp"

#include "core/diagnostics.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"

namespace lintel {
namespace {

std::string first_line(std::string_view kind, int version, std::uint64_t checksum) {
    const std::string start = fmt::format("lintel {} {} ", kind, version);
    return fmt::format("{}{:016x}\n", start, checksum_of(start) ^ checksum);
}

std::uint64_t checksum_of_body(std::string_view bytes) {
    return checksum_of(bytes.substr(bytes.find('\n') + 1));
}

/// Unset unless the file is intact.
std::optional<int> version_of(Format format, std::string_view bytes, std::uint64_t checksum) {
    const std::size_t end = bytes.substr(0, longest_header).find('\n');
    if (end == std::string_view::npos) return std::nullopt;
    const auto words = split(bytes.substr(0, end), " ");
    const auto version = words.size() == 4 ? parse_int(words[2], 1, 1'000'000) : std::nullopt;
    if (!version) return std::nullopt;
    const std::string expected = first_line(format.kind, *version, checksum);
    return bytes.starts_with(expected) ? version : std::nullopt;
}

}  // namespace

std::string with_header(Format format, std::string_view body) {
    return first_line(format.kind, format.newest, checksum_of(body)).append(body);
}

bool is_intact(Format format, std::string_view bytes) {
    return version_of(format, bytes, checksum_of_body(bytes)).has_value();
}

Result<FileBody> without_header(Format format, std::string_view bytes) {
    return without_header(format, bytes, checksum_of_body(bytes));
}

Result<FileBody> without_header(Format format, std::string_view bytes, std::uint64_t checksum) {
    const std::optional<int> version = version_of(format, bytes, checksum);
    if (!version && !bytes.empty() &&
        !bytes.starts_with(fmt::format("lintel {}", format.kind).substr(0, bytes.size())))
        return fail("", "this is not a {0}, or its start is damaged; name a {0} that Lintel wrote",
                    format.kind);
    if (!version) return damaged(format);
    if (*version > format.newest)
        return fail("",
                    "the {} is in format {}, and this Lintel reads format {}; use a newer Lintel",
                    format.kind, *version, format.newest);
    return FileBody{*version, bytes.substr(bytes.find('\n') + 1)};
}

tl::unexpected<Diagnostic> damaged(Format format) {
    return fail("", "the {} is damaged or cut short; use another copy of it", format.kind);
}

}  // namespace lintel
