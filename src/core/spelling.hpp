#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace lintel {

/// " (did you mean 'x'?)" for the known word that `word` most likely misspells; empty if none is
/// near. Letter case does not count.
std::string did_you_mean(std::string_view word, const std::vector<std::string_view>& known);

/// Remembers what `did_you_mean` said, and gives up after many words, so that a file full of faults
/// loads no slower than another.
class Speller {
public:
    /// `list_known()` gives the words to choose among, which must not change.
    template <typename List>
    std::string hint_for(std::string_view word, List list_known) {
        constexpr std::size_t max_words = 200;
        if (const auto found = hints_.find(word); found != hints_.end()) return found->second;
        if (hints_.size() == max_words) return {};
        return hints_[std::string(word)] = did_you_mean(word, list_known());
    }

private:
    std::map<std::string, std::string, std::less<>> hints_;
};

}  // namespace lintel
