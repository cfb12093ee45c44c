#include "content/plurals.hpp"

#include <algorithm>
#include <cmath>
#include "core/text.hpp"

namespace lintel {
namespace {

/// A whole number, as the rules look at it.
struct Count {
    std::int64_t n;

    bool is_in(int low, int high) const { return n >= low && n <= high; }
    bool has_tens_in(int low, int high) const { return n % 100 >= low && n % 100 <= high; }
    /// Its last digit, though not as in 11 to 19.
    bool ends_in(int low, int high) const {
        return n % 10 >= low && n % 10 <= high && !has_tens_in(11, 19);
    }
    bool is_millions() const { return n != 0 && n % 1'000'000 == 0; }
};

/// For each of `plural_forms` before `other`, whether the number takes it. The first wins.
struct Takes {
    bool zero = false;
    bool one = false;
    bool two = false;
    bool few = false;
    bool many = false;
};

struct PluralRule {
    std::string_view languages;
    Takes (*of_whole)(Count);
    std::string_view of_fraction = "other";
    int one_below = 0;  ///< A fraction that is less than this takes `one`.
};

// clang-format off
constexpr auto plural_rules = std::to_array<PluralRule>({
    {"en af az bg de el eo et eu fi gl hu ka kk ml mr nb nl nn no sq sv sw ta te tr ur uz", [](Count c) { return Takes{.one = c.n == 1}; }},
    {"id ja km ko lo ms my th vi yue zh", [](Count) { return Takes{}; }},
    {"da", [](Count c) { return Takes{.one = c.n == 1}; }, "other", 2},
    {"ca es it pt-pt", [](Count c) { return Takes{.one = c.n == 1, .many = c.is_millions()}; }},
    {"fr pt", [](Count c) { return Takes{.one = c.n <= 1, .many = c.is_millions()}; }, "other", 2},
    {"am bn fa gu hi kn zu", [](Count c) { return Takes{.one = c.n <= 1}; }, "other", 1},
    {"is mk", [](Count c) { return Takes{.one = c.ends_in(1, 1)}; }},
    {"be ru uk", [](Count c) { return Takes{.one = c.ends_in(1, 1), .few = c.ends_in(2, 4), .many = true}; }},
    {"bs hr sr", [](Count c) { return Takes{.one = c.ends_in(1, 1), .few = c.ends_in(2, 4)}; }},
    {"pl", [](Count c) { return Takes{.one = c.n == 1, .few = c.ends_in(2, 4), .many = true}; }},
    {"cs sk", [](Count c) { return Takes{.one = c.n == 1, .few = c.is_in(2, 4)}; }, "many"},
    {"sl", [](Count c) { return Takes{.one = c.has_tens_in(1, 1), .two = c.has_tens_in(2, 2), .few = c.has_tens_in(3, 4)}; }, "few"},
    {"lt", [](Count c) { return Takes{.one = c.ends_in(1, 1), .few = c.ends_in(2, 9)}; }, "many"},
    {"lv", [](Count c) { return Takes{.zero = c.n % 10 == 0 || c.has_tens_in(11, 19), .one = c.ends_in(1, 1)}; }},
    {"ro", [](Count c) { return Takes{.one = c.n == 1, .few = c.n == 0 || c.has_tens_in(1, 19)}; }, "few"},
    {"ga", [](Count c) { return Takes{.one = c.n == 1, .two = c.n == 2, .few = c.is_in(3, 6), .many = c.is_in(7, 10)}; }},
    {"cy", [](Count c) { return Takes{c.n == 0, c.n == 1, c.n == 2, c.n == 3, c.n == 6}; }},
    {"he", [](Count c) { return Takes{.one = c.n == 1, .two = c.n == 2}; }, "other", 1},
    {"ar", [](Count c) { return Takes{c.n == 0, c.n == 1, c.n == 2, c.has_tens_in(3, 10), c.has_tens_in(11, 99)}; }},
});
// clang-format on

const PluralRule* plural_rule_of(std::string_view code) {
    static const auto by_language = [] {
        std::map<std::string_view, const PluralRule*> rules;
        for (const PluralRule& rule : plural_rules) {
            for (const std::string_view language : split(rule.languages, " "))
                rules[language] = &rule;
        }
        return rules;
    }();
    std::string dashed(code);
    std::ranges::replace(dashed, '_', '-');
    auto found = by_language.find(dashed);
    if (found == by_language.end()) found = by_language.find(dashed.substr(0, dashed.find('-')));
    return found == by_language.end() ? nullptr : found->second;
}

}  // namespace

bool has_plural_rules(std::string_view code) {
    return plural_rule_of(code) != nullptr;
}

std::string_view plural_form_of(std::string_view code, double count) {
    const PluralRule* known = plural_rule_of(code);
    const PluralRule& rule = known != nullptr ? *known : plural_rules.front();
    const double size = std::abs(count);
    if (!(size < 1e18)) return plural_forms.back();
    const Count whole{static_cast<std::int64_t>(size)};
    if (static_cast<double>(whole.n) != size)
        return whole.n < rule.one_below ? "one" : rule.of_fraction;
    const auto [zero, one, two, few, many] = rule.of_whole(whole);
    const std::array takes{zero, one, two, few, many};
    return plural_forms[std::ranges::find(takes, true) - takes.begin()];
}

std::string_view text_in_form(const std::map<std::string, std::string>& texts,
                              std::string_view form) {
    auto found = texts.find(std::string(form));
    for (auto other = plural_forms.rbegin(); found == texts.end() && other != plural_forms.rend();
         ++other)
        found = texts.find(std::string(*other));
    return found == texts.end() ? std::string_view() : found->second;
}

}  // namespace lintel
