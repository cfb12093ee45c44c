#pragma once

#include <memory>
#include "platform/workers.hpp"
#include "render/software/kernels.hpp"

namespace lintel {

/// Draws all of a list that falls in one band. Keeps its buffers from frame to frame.
class BandPainter {
public:
    void paint(const DrawList& list, const Atlas& atlas, const Band& band);

private:
    void draw_world(const DrawList& list, const Atlas& atlas, const Band& band);
    void draw_mark(const Mark& mark, const Atlas& atlas, const Band& band);
    void draw_silhouette(const Mark& mark, const Atlas& atlas, const Band& band);

    Occlusion occlusion_;
    Darkness darkness_;
    std::vector<Pixel> samples_;
};

/// Turns draw lists into pixels.
class Compositor {
public:
    /// Draws `list` over `frame`, in premultiplied alpha. A busy frame is cut into a band for each
    /// of `threads`, which changes no pixel.
    void composite(const DrawList& list, const Atlas& atlas, Image& frame, int threads = 1);

private:
    std::vector<BandPainter> painters_;
    std::unique_ptr<Workers> workers_ = std::make_unique<Workers>();
};

}  // namespace lintel
