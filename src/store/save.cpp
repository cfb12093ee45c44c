#include "store/save.hpp"

#include "store/state_layout.hpp"

namespace lintel {
namespace {

void lay_out_heading(Archive& archive, SaveHeading& heading) {
    archive.text(heading.label);
    archive.number(heading.ticks);
    archive.number(heading.health, 0, 1'000'000);
    archive.number(heading.most_health, 0, 1'000'000);
}

/// Returns false if it names something that the game no longer has.
bool lay_out_retracing(Archive& archive, const Content& content, Retracing& retracing) {
    StateLayout layout(archive, content);
    layout.lay_out(retracing.passage);
    lay_out(archive, retracing.journal, language_codes(content));
    archive.require(retracing.journal.end().ticks <= Retracing::most_ticks);
    archive.bits(retracing.hash);
    archive.expect_end();
    return layout.lost().empty();
}

std::optional<Retracing> decode_retracing(const Content& content, std::string_view bytes) {
    try {
        Archive archive(bytes);
        Retracing retracing{first_passage(content, {})};
        if (lay_out_retracing(archive, content, retracing)) return retracing;
    } catch (const Malformed&) {
        // The bookmark stands on its own.
    }
    return std::nullopt;
}

}  // namespace

std::vector<std::string> language_codes(const Content& content) {
    std::vector<std::string> codes;
    codes.reserve(content.languages.size());
    for (const Language& language : content.languages) codes.push_back(language.code);
    return codes;
}

std::string encoded(const Content& content, Save save) {
    Archive archive;
    lay_out_heading(archive, save.heading);
    StateLayout(archive, content).lay_out(save.bookmark);
    Archive inner;
    if (save.retracing) lay_out_retracing(inner, content, *save.retracing);
    std::string retracing = inner.take_bytes();
    archive.text(retracing);
    return sealed(save_format, archive.take_bytes());
}

Result<Save> decode_save(const Content& content, std::string_view bytes, Warnings& warnings) {
    const Result<std::string_view> body = unsealed(save_format, bytes);
    if (!body) return tl::unexpected(body.error());
    try {
        Archive archive(*body);
        Save save{{}, {.progress = first_passage(content, {}).progress}};
        StateLayout layout(archive, content);
        std::string retracing;
        lay_out_heading(archive, save.heading);
        layout.lay_out(save.bookmark);
        archive.text(retracing);
        archive.expect_end();
        for (const std::string& lost : layout.lost())
            warnings.add({"", 0,
                          fmt::format("the save names {}, which the game no longer has, and goes "
                                      "on without it; bring it back to keep that progress",
                                      lost)});
        save.retracing = decode_retracing(content, retracing);
        return save;
    } catch (const Malformed&) {
        return damaged(save_format);
    }
}

}  // namespace lintel
