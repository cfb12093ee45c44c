#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace lintel {

/// Collects ids in any order and hands each back once, lowest first, with no sort. A second level
/// of bits skips empty stretches 4,096 ids at a time.
class IdSet {
public:
    /// Makes room for the ids below `count`.
    void reserve(std::size_t count) {
        if (count <= words_.size() * 64) return;
        words_.resize(count / 64 + 1);
        used_words_.resize(words_.size() / 64 + 1);
    }

    void insert(std::uint32_t id) {
        words_[id / 64] |= std::uint64_t{1} << id % 64;
        used_words_[id / 4096] |= std::uint64_t{1} << id / 64 % 64;
    }

    /// Visits the ids in order, and leaves the set empty.
    template <typename Visit>
    void drain(Visit visit) {
        for (std::uint32_t group = 0; group < used_words_.size(); ++group) {
            for (auto used = std::exchange(used_words_[group], 0); used != 0; used &= used - 1) {
                const std::uint32_t word = group * 64 + std::countr_zero(used);
                for (auto bits = std::exchange(words_[word], 0); bits != 0; bits &= bits - 1) {
                    visit(word * 64 + std::countr_zero(bits));
                }
            }
        }
    }

private:
    std::vector<std::uint64_t> words_;
    std::vector<std::uint64_t> used_words_;
};

}  // namespace lintel
