#include "audio/playhead.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace lintel {

OggStream::OggStream(const Sound& sound)
    : file_(sound.ogg), vorbis_(std::make_unique<OggVorbis_File>()), channels_(sound.channels) {
    if (ov_open_callbacks(&file_, vorbis_.get(), nullptr, 0,
                          {MemoryFile::read, MemoryFile::seek, nullptr, MemoryFile::tell}) != 0)
        vorbis_.reset();
}

OggStream::~OggStream() {
    if (vorbis_) ov_clear(vorbis_.get());
}

void OggStream::decode_block(int start) {
    constexpr int big_endian = 0;
    const bool follows_on = start == block_end_;
    block_start_ = start;
    block_end_ = start + block_frames;
    block_.fill(0);
    if (!vorbis_ || (!follows_on && ov_pcm_seek(vorbis_.get(), start) != 0)) return;

    char* bytes = reinterpret_cast<char*>(block_.data());
    const int size = block_frames * channels_ * 2;
    for (int done = 0; done < size;) {
        const long count =
            ov_read(vorbis_.get(), bytes + done, size - done, big_endian, 2, 1, nullptr);
        if (count <= 0) break;
        done += static_cast<int>(count);
    }
}

}  // namespace lintel
