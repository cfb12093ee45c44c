#include <libopenmpt/libopenmpt.h>
#include <cmath>
#include <deque>
#include "import/audio/sound_formats.hpp"

namespace lintel {
namespace {

constexpr int module_rate = 48000;
/// What has been played stays in memory.
constexpr int longest_module_seconds = 20 * 60;
constexpr int longest_ring_seconds = 6;

/// Plays a module round and round. libopenmpt seeks only to a row, so this keeps what it has
/// played.
class ModuleDecoder final : public SoundDecoder {
public:
    explicit ModuleDecoder(const std::string& bytes)
        : module_(openmpt_module_create_from_memory2(
                      bytes.data(), bytes.size(), openmpt_log_func_silent, nullptr,
                      openmpt_error_func_ignore, nullptr, nullptr, nullptr, nullptr),
                  openmpt_module_destroy) {
        if (!module_) return;
        openmpt_module_set_repeat_count(song(), -1);
        // Dither is random, and the same game should give the same pack.
        openmpt_module_ctl_set_integer(song(), "dither", 0);
    }

    /// Null if the file would not open.
    openmpt_module* song() const { return module_.get(); }

    bool seek(int frame) override {
        next_ = 2 * static_cast<std::size_t>(frame);
        return true;
    }

    std::size_t read(std::span<std::int16_t> samples) override {
        while (played_.size() < next_ + samples.size()) {
            // In blocks of one size, so that the samples do not depend on how they are asked for.
            std::array<std::int16_t, 2048> block{};
            openmpt_module_read_interleaved_stereo(song(), module_rate, block.size() / 2,
                                                   block.data());
            played_.insert(played_.end(), block.begin(), block.end());
        }
        std::copy_n(played_.begin() + static_cast<std::ptrdiff_t>(next_), samples.size(),
                    samples.begin());
        next_ += samples.size();
        return samples.size();
    }

private:
    std::unique_ptr<openmpt_module, void (*)(openmpt_module*)> module_;
    std::deque<std::int16_t> played_;
    std::size_t next_ = 0;
};

/// The time of the row that a song goes back to. It is found by playing past the end.
double restart_seconds(openmpt_module* song, double seconds) {
    constexpr int step = 32;  // Frames. No row is shorter.
    std::array<float, step> unheard{};
    const double from = openmpt_module_set_position_seconds(song, std::max(seconds - 1, 0.0));
    for (double at = from; at < seconds + 0.5 * step / module_rate; at += 1.0 * step / module_rate)
        openmpt_module_read_float_mono(song, module_rate, step, unheard.data());
    return openmpt_module_set_position_order_row(song, openmpt_module_get_current_order(song),
                                                 openmpt_module_get_current_row(song));
}

}  // namespace

std::optional<Sound> read_tracker_module(Sources& sources, const SoundFile& file) {
    const SourceLocation& place = file.place;
    const std::string_view bytes = file.start;
    if (openmpt_probe_file_header(OPENMPT_PROBE_FILE_HEADER_FLAGS_MODULES, bytes.data(),
                                  bytes.size(), file.bytes.size(), openmpt_log_func_silent, nullptr,
                                  openmpt_error_func_ignore, nullptr, nullptr,
                                  nullptr) != OPENMPT_PROBE_FILE_HEADER_RESULT_SUCCESS)
        return std::nullopt;
    const auto open = [stored = file.bytes] {
        return std::make_unique<ModuleDecoder>(stored.read());
    };
    const auto decoder = open();
    if (decoder->song() == nullptr)
        reject(place, "the module is cut short or damaged; save it again");
    const double seconds = openmpt_module_get_duration_seconds(decoder->song());
    if (!(seconds <= longest_module_seconds))
        reject(place, "the module passes the limit of {} seconds; shorten it",
               longest_module_seconds);
    Sound sound = empty_sound(module_rate, 2, std::llround(seconds * module_rate), place);
    const auto restart = static_cast<int>(std::clamp(
        restart_seconds(decoder->song(), seconds) * module_rate + 0.5, 0.0, sound.frames - 1.0));
    // The loop is closed a little way into the second time round, so that the last notes ring on.
    sound.overlap = std::min(longest_ring_seconds * module_rate, sound.frames - restart);
    sound.loop_start = restart + sound.overlap;
    sound.loop_end = sound.frames += sound.overlap;
    sound.open_decoder = open;
    return decoded_if_short(sources, std::move(sound), place);
}

}  // namespace lintel
