// The offsets are those of Microsoft's "PE Format".
#include "apps/cli/packing/pe_file.hpp"

#include <stdexcept>

namespace lintel {
namespace {

constexpr std::uint32_t leads_to_table = 0x8000'0000;
constexpr std::size_t table_heading_bytes = 16;

/// Throws `std::out_of_range` past the end.
std::uint32_t number_in(std::string_view bytes, std::size_t start, std::size_t size = 4) {
    std::uint32_t number = 0;
    while (size-- > 0) number = number << 8U | static_cast<unsigned char>(bytes.at(start + size));
    return number;
}

/// A tree of tables by type, by id and by language, whose leaves hold addresses in memory.
std::string resource_section(const Resources& resources, std::uint32_t address) {
    std::string section;
    const auto add_table = [&](std::size_t entries) {
        section += std::string(table_heading_bytes - 2, '\0') + words_of<std::uint16_t>(entries);
        section.append(8 * entries, '\0');
        return section.size() - 8 * entries;
    };
    const auto lead_here = [&](std::size_t& entry, auto id, std::uint32_t flag) {
        section.replace(entry, 8, words_of<std::uint32_t>(id, section.size() | flag));
        entry += 8;
    };
    std::map<std::size_t, const std::string*> leaves;
    std::size_t type_entry = add_table(resources.size());
    for (const auto& [type, of_type] : resources) {
        lead_here(type_entry, type, leads_to_table);
        std::size_t id_entry = add_table(of_type.size());
        for (const auto& [id, bytes] : of_type) {
            lead_here(id_entry, id, leads_to_table);
            std::size_t language_entry = add_table(1);
            lead_here(language_entry, resource_language, 0);
            leaves[section.size()] = &bytes;
            section.append(16, '\0');
        }
    }
    for (const auto& [leaf, bytes] : leaves) {
        section.replace(leaf, 8, words_of<std::uint32_t>(address + section.size(), bytes->size()));
        section += padded(*bytes, 8);
    }
    return section;
}

std::string_view first_resource(std::string_view section, std::uint32_t address) {
    std::uint32_t at = 0;
    for (int depth = 0; depth < 3; ++depth)
        at = number_in(section, at + table_heading_bytes + 4) & ~leads_to_table;
    return section.substr(number_in(section, at) - address, number_in(section, at + 4));
}

/// The linker puts the resources last but for the relocations, and only the header points to
/// either. So both are cut off and added again.
class PeFile {
public:
    explicit PeFile(std::string_view bytes) : bytes_(bytes), header_(number_in(bytes, 0x3c)) {}

    std::optional<std::string> with(Resources resources) && {
        constexpr std::uint32_t pe32_plus = 0x20b;
        const std::size_t sections_end = optional_header() + number_in(bytes_, header_ + 20, 2) +
                                         section_bytes * number_in(bytes_, header_ + 6, 2);
        const std::size_t own = sections_end - 2 * section_bytes;
        const std::size_t last = sections_end - section_bytes;
        if (number_in(bytes_, optional_header(), 2) != pe32_plus || memory_step() == 0 ||
            file_step() == 0 || bytes_.compare(own, 5, ".rsrc") != 0 ||
            bytes_.compare(last, 6, ".reloc") != 0)
            return std::nullopt;

        std::uint32_t address = number_in(bytes_, own + 12);
        resources[ResourceType::manifest][1] = first_resource(contents_of(own), address);
        const std::string relocations = contents_of(last);
        bytes_.resize(number_in(bytes_, own + 20));
        append(own, resource_directory, resource_section(resources, address), address);
        append(last, relocation_directory, relocations, address);
        set(optional_header() + 56, address);  // The size in memory.
        set(optional_header() + 64, 0);        // The checksum, which only drivers need.
        return std::move(bytes_);
    }

private:
    static constexpr std::size_t section_bytes = 40;
    static constexpr std::size_t resource_directory = 2;
    static constexpr std::size_t relocation_directory = 5;

    std::size_t optional_header() const { return header_ + 24; }
    std::uint32_t memory_step() const { return number_in(bytes_, optional_header() + 32); }
    std::uint32_t file_step() const { return number_in(bytes_, optional_header() + 36); }

    std::string contents_of(std::size_t section) const {
        return bytes_.substr(number_in(bytes_, section + 20), number_in(bytes_, section + 8));
    }

    void set(std::size_t start, auto... values) {
        bytes_.replace(start, 4 * sizeof...(values), words_of<std::uint32_t>(values...));
    }

    /// Moves `address` on past it.
    void append(std::size_t section, std::size_t directory, const std::string& contents,
                std::uint32_t& address) {
        const std::string stored = padded(contents, file_step());
        set(section + 8, contents.size(), address, stored.size(), bytes_.size());
        set(optional_header() + 112 + 8 * directory, address, contents.size());
        bytes_ += stored;
        address += static_cast<std::uint32_t>(padded(contents, memory_step()).size());
    }

    std::string bytes_;
    std::size_t header_;
};

}  // namespace

std::optional<std::string> with_resources(std::string_view program, Resources resources) {
    try {
        return PeFile(program).with(std::move(resources));
    } catch (const std::out_of_range&) {
        return std::nullopt;
    }
}

}  // namespace lintel
