#pragma once

#include <memory>
#include "platform/workers.hpp"
#include "render/software/kernels.hpp"

namespace lintel {

/// Some blits that are neighbours in a list, and the rows that they may draw on. A list runs down
/// the frame layer by layer, so a band passes over most of these.
struct BlitBatch {
    static constexpr std::size_t size = 32;

    int top = 0;
    int bottom = 0;
};

/// Draws all of a list that falls in one band. Keeps its buffers from frame to frame.
class BandPainter {
public:
    /// With no `batches`, it first finds what is hidden.
    void paint(const DrawList& list, std::span<const BlitBatch> batches, const Atlas& atlas,
               const Band& band);

private:
    void draw_run(std::span<const Blit> blits, const Atlas& atlas, const Band& band);
    void draw_unhidden(std::span<const Blit> blits, const Atlas& atlas, const Band& band);
    void draw_with_effect(const Blit& blit, const Atlas& atlas, const Band& band);
    void draw_mark(const Mark& mark, const Atlas& atlas, const Band& band);
    void draw_silhouette(const Mark& mark, const Atlas& atlas, const Band& band);

    const Mark* next_mark_ = nullptr;  ///< Of the list's `world_marks`.
    Occlusion occlusion_;
    Darkness darkness_;
    std::vector<Pixel> samples_;
};

/// Turns draw lists into pixels.
class Compositor {
public:
    /// Draws `list` over `frame`, in premultiplied alpha. It goes in bands, which up to
    /// `threads` share if the frame is busy. That changes no pixel.
    void composite(const DrawList& list, const Atlas& atlas, Image& frame, int threads = 1);

private:
    void list_batches(std::span<const Blit> blits, const Atlas& atlas);

    std::vector<BlitBatch> batches_;
    std::vector<BandPainter> painters_;
    std::unique_ptr<Workers> workers_ = std::make_unique<Workers>();
};

}  // namespace lintel
