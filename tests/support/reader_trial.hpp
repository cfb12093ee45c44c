#pragma once

#include <optional>
#include <span>

#include "core/random.hpp"
#include "lintel/result.hpp"
#include "support/scratch.hpp"

// What the fuzz targets and the seeded mutation tests share.
namespace lintel::test {

/// A file of `tests/fixtures/readers`, and the file that a user would open to reach it.
struct ReaderSample {
    std::string_view reader;
    std::string_view file;
    std::string_view opened;
};

std::span<const ReaderSample> reader_samples();

/// A copy of the samples, in which one file at a time can be replaced.
class ReaderTrial {
public:
    ReaderTrial();

    std::string sound_bytes(const ReaderSample& sample) const;

    /// Draws what the sample leads to, with `bytes` in its place, and plays it if it is a map.
    /// Returns the first error in drawing.
    std::optional<Diagnostic> attempt(const ReaderSample& sample, std::string_view bytes) const;

private:
    Scratch files_;
};

/// `bytes` with one fault. Most keep a text file well formed, and so get past its parser.
std::string mutated(std::string bytes, Random& random);

}  // namespace lintel::test
