#include "apps/common/capture/gif_writer.hpp"

#include <cgif.h>
#include <array>
#include <unordered_map>
#include "core/diagnostics.hpp"

namespace lintel {
namespace {

constexpr std::uint16_t frame_centiseconds = 2;

// One index is left for "as in the last frame", which keeps still scenes small.
constexpr std::size_t max_colours = 255;

struct Colour {
    Pixel pixel = 0;
    std::uint64_t count = 0;
};

/// A box of the median cut: colours that will share one palette entry.
struct Group {
    std::span<Colour> colours;
    Pixel mean = 0;
    unsigned widest_channel = 0;
    std::uint64_t error = 0;  ///< Squared, along that channel.

    explicit Group(std::span<Colour> members) : colours(members) {
        std::array<unsigned, 3> means{};
        for (unsigned index = 0; index < 3; ++index) {
            std::uint64_t count = 0;
            std::uint64_t sum = 0;
            for (const Colour& colour : colours) {
                count += colour.count;
                sum += colour.count * channel(colour.pixel, index);
            }
            means[index] = static_cast<unsigned>(sum / std::max<std::uint64_t>(count, 1));
            std::uint64_t variance = 0;
            for (const Colour& colour : colours) {
                const std::int64_t deviation =
                    std::int64_t{channel(colour.pixel, index)} - means[index];
                variance += colour.count * deviation * deviation;
            }
            if (variance > error) widest_channel = index;
            error = std::max(error, variance);
        }
        mean = rgba(means[0], means[1], means[2]);
    }
};

/// Calls `visit(pixel, count)` for each run of equal pixels.
template <typename Visit>
void for_each_run(std::span<const Pixel> pixels, Visit visit) {
    for (auto at = pixels.begin(); at != pixels.end();) {
        const auto end = std::find_if(at, pixels.end(), [&](Pixel pixel) { return pixel != *at; });
        visit(*at, static_cast<std::size_t>(end - at));
        at = end;
    }
}

/// The file's own error, if that is what stopped the encoder.
Result<void> encoder_failure(const AtomicFile& file, std::string_view cause) {
    if (auto status = file.status(); !status) return status;
    return fail(file.path().generic_string(),
                "the picture cannot be encoded ({}); try a smaller one", cause);
}

}  // namespace

GifWriter::GifWriter(const std::filesystem::path& path, Size size)
    : file_(path), gif_(nullptr, cgif_close) {
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
    config.width = static_cast<std::uint16_t>(size.width);
    config.height = static_cast<std::uint16_t>(size.height);
    config.pWriteFn = [](void* file, const std::uint8_t* bytes, std::size_t count) {
        return static_cast<AtomicFile*>(file)->write(bytes, count) ? 0 : -1;
    };
    config.pContext = &file_;
    gif_.reset(cgif_newgif(&config));
}

Result<void> GifWriter::add_frame(std::span<const Pixel> pixels) {
    if (!gif_) return encoder_failure(file_, "the GIF would not start");
    IndexedImage image = to_palette(pixels, max_colours);
    std::vector<std::uint8_t> palette;
    for (const Pixel colour : image.palette) {
        for (unsigned index = 0; index < 3; ++index)
            palette.push_back(static_cast<std::uint8_t>(channel(colour, index)));
    }
    CGIF_FrameConfig frame{};
    frame.pLocalPalette = palette.data();
    frame.numLocalPaletteEntries = static_cast<std::uint16_t>(image.palette.size());
    frame.pImageData = image.indices.data();
    frame.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
    frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    frame.delay = frame_centiseconds;
    if (cgif_addframe(gif_.get(), &frame) != CGIF_OK)
        return encoder_failure(file_, "a frame was refused");
    return {};
}

Result<void> GifWriter::finish() {
    if (!gif_ || cgif_close(gif_.release()) != CGIF_OK)
        return encoder_failure(file_, "the GIF would not close");
    return file_.commit();
}

IndexedImage to_palette(std::span<const Pixel> pixels, std::size_t palette_size) {
    std::unordered_map<Pixel, std::size_t> lookup;
    std::vector<Colour> colours;
    for_each_run(pixels, [&](Pixel pixel, std::size_t length) {
        const auto [entry, is_new] = lookup.try_emplace(pixel, colours.size());
        if (is_new) colours.push_back({pixel});
        colours[entry->second].count += length;
    });

    std::vector<Group> groups{Group(colours)};
    while (groups.size() < palette_size) {
        Group& worst = *std::ranges::max_element(groups, {}, &Group::error);
        if (worst.error == 0) break;
        const std::span<Colour> all = worst.colours;
        const auto middle = std::partition(all.begin(), all.end(), [&](const Colour& colour) {
            return channel(colour.pixel, worst.widest_channel) <=
                   channel(worst.mean, worst.widest_channel);
        });
        worst = Group({all.begin(), middle});
        groups.emplace_back(std::span(middle, all.end()));
    }

    IndexedImage image;
    for (const Group& group : groups) {
        for (const Colour& colour : group.colours) lookup[colour.pixel] = image.palette.size();
        image.palette.push_back(group.mean);
    }
    image.indices.reserve(pixels.size());
    for_each_run(pixels, [&](Pixel pixel, std::size_t count) {
        image.indices.insert(image.indices.end(), count, static_cast<std::uint8_t>(lookup[pixel]));
    });
    return image;
}

}  // namespace lintel
