#pragma once

#include "import/sprite/sprite_file.hpp"
#include "support/aseprite_writer.hpp"
#include "support/check.hpp"

namespace lintel::test {

/// Matches an entry of a sheet's animations.
inline auto animation_of(const std::string& name, const std::vector<int>& frames) {
    return testing::Pair(name, testing::Field(&doc::Animation::frames, frames));
}

/// Reads sprite files that the test writes.
class SpriteFileTest : public testing::Test {
protected:
    explicit SpriteFileTest(std::string_view name = "a.aseprite") : name_(name) {}

    Image frame_of(std::string_view bytes, int frame = 0) {
        return read_sprite_frame(sources_, files_.write(name_, bytes), frame);
    }
    std::vector<Pixel> pixels_of(std::string_view bytes, int frame = 0) {
        return frame_of(bytes, frame).pixels;
    }
    doc::SpriteSheet sheet_of(std::string_view bytes) {
        return read_sprite_sheet(sources_, files_.write(name_, bytes));
    }

    /// Of reading the whole sheet, or else one frame.
    std::string refusal_of(std::string_view bytes, std::optional<int> frame = {}) {
        try {
            frame ? void(frame_of(bytes, *frame)) : void(sheet_of(bytes));
        } catch (const ImportError& error) {
            return describe(error.diagnostic, "error");
        }
        return "no error";
    }

    /// Those since the last call.
    std::vector<std::string> warnings() {
        std::vector<std::string> messages;
        for (const Diagnostic& warning : warnings_.take()) messages.push_back(warning.message);
        return messages;
    }

    const Scratch& files() const { return files_; }

private:
    std::string name_;
    Scratch files_;
    Warnings warnings_;
    Sources sources_{warnings_};
};

}  // namespace lintel::test
