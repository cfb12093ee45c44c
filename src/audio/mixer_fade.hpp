#pragma once

namespace lintel {

/// A level that moves in a straight line from wherever it is, so that a change of mind is smooth.
class Fade {
public:
    static constexpr int full = 1 << 30;

    void rise(int frames) { head_for(full, frames); }

    /// Keeps to an earlier fall that would end sooner.
    void fall(int frames) {
        if (target_ != 0 || frames < frames_left_) head_for(0, frames);
    }

    bool has_died() const { return target_ == 0 && frames_left_ == 0; }

    /// The level of the next frame, from 0 to `full`.
    int next() {
        const int level = level_;
        if (frames_left_ > 0) level_ += (target_ - level_) / frames_left_--;
        return level;
    }

private:
    void head_for(int target, int frames) {
        target_ = target;
        frames_left_ = level_ == target ? 0 : frames;
        if (frames_left_ == 0) level_ = target;
    }

    int level_ = 0;
    int target_ = 0;
    int frames_left_ = 0;
};

}  // namespace lintel
