#include "check/reachability/condition.hpp"

#include <algorithm>

namespace lintel::check {

Condition operator|(Condition a, const Condition& b) {
    if (a.is_always() || b.is_always()) return Condition::always();
    for (const std::vector<Test>& option : b.options) {
        if (std::find(a.options.begin(), a.options.end(), option) == a.options.end())
            a.options.push_back(option);
    }
    return a;
}

Condition operator&(const Condition& a, const Condition& b) {
    // Past this, asking for less is the cautious way to stay small.
    constexpr std::size_t max_options = 4096;
    if (a.options.size() * b.options.size() > max_options) return a;
    Condition both;
    for (const std::vector<Test>& ours : a.options) {
        for (const std::vector<Test>& theirs : b.options) {
            std::vector<Test>& option = both.options.emplace_back(ours);
            option.insert(option.end(), theirs.begin(), theirs.end());
        }
    }
    return both;
}

}  // namespace lintel::check
