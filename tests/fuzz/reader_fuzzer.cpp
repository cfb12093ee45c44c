// A libFuzzer target for the reader that LINTEL_READER names. The first byte of an input picks one
// of that reader's sample files, and the rest takes its place.
#include <algorithm>
#include <fstream>
#include <vector>

#include "support/reader_trial.hpp"

namespace {

using namespace lintel::test;

const ReaderTrial& trial() {
    static const ReaderTrial only;
    return only;
}

std::vector<ReaderSample> own_samples() {
    std::vector<ReaderSample> own;
    std::ranges::copy_if(reader_samples(), std::back_inserter(own),
                         [](const ReaderSample& sample) { return sample.reader == LINTEL_READER; });
    return own;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these names.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

/// Seeds the corpus, if the last argument is a folder.
int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const std::filesystem::path corpus = (*arguments)[*count - 1];
    if (!std::filesystem::is_directory(corpus)) return 0;
    char index = 0;
    for (const ReaderSample& sample : own_samples()) {
        std::ofstream seed(corpus / std::filesystem::path(sample.file).filename(),
                           std::ios::binary);
        seed << index++ << trial().sound_bytes(sample);
    }
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                    unsigned seed) {
    lintel::Random random(seed);
    if (size == 0 || random.between(0, 2) == 0) return LLVMFuzzerMutate(data, size, most);
    const std::string bytes = mutated({data + 1, data + size}, random).substr(0, most - 1);
    std::copy(bytes.begin(), bytes.end(), data + 1);
    return bytes.size() + 1;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::vector<ReaderSample> samples = own_samples();
    if (size > 0)
        trial().attempt(samples[data[0] % samples.size()], std::string(data + 1, data + size));
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
