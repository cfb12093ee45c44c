#include "core/portable_math.hpp"

#include <cmath>
#include <limits>

namespace lintel {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

/// The sum of two doubles, which holds about 30 digits. Powers need them, to come out exact
/// wherever a double can hold the result.
struct Wide {
    double high = 0;
    double low = 0;
};

constexpr Wide ln_two{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
constexpr Wide quarter_turn{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};

Wide exact_sum(double a, double b) {
    const double sum = a + b;
    const double from_b = sum - a;
    return {sum, (a - (sum - from_b)) + (b - from_b)};
}

/// Dekker's product: 2^27 + 1 splits a double into halves whose products are exact.
Wide exact_product(double a, double b) {
    const auto halves = [](double x) {
        const double scaled = x * 134217729.0;
        const double high = scaled - (scaled - x);
        return Wide{high, x - high};
    };
    const Wide x = halves(a);
    const Wide y = halves(b);
    const double product = a * b;
    return {product,
            ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low};
}

Wide operator+(Wide a, Wide b) {
    const Wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + a.low + b.low);
}
Wide operator-(Wide a, Wide b) {
    return a + Wide{-b.high, -b.low};
}
Wide operator*(Wide a, Wide b) {
    const Wide product = exact_product(a.high, b.high);
    return exact_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}
Wide operator/(Wide a, Wide b) {
    const double first = a.high / b.high;
    return exact_sum(first, (a - b * Wide{first}).high / b.high);
}

/// Of a finite number above 0, by the series of atanh.
Wide wide_log(double x) {
    int exponent = 0;
    double fraction = std::frexp(x, &exponent);
    if (fraction < 0.7) {
        fraction *= 2;
        --exponent;
    }
    const Wide ratio = Wide{fraction - 1} / exact_sum(fraction, 1);
    const Wide square = ratio * ratio;
    double tail = 0;
    for (int term = 31; term > 7; term -= 2) tail = tail * square.high + 1.0 / term;
    Wide sum{tail};
    for (int term = 7; term > 0; term -= 2)
        sum = sum * square + Wide{1} / Wide{static_cast<double>(term)};
    return sum * ratio * Wide{2} + ln_two * Wide{static_cast<double>(exponent)};
}

double wide_exp(Wide x) {
    if (x.high > 710) return infinity;
    if (x.high < -746) return 0;
    const double doublings = std::floor(x.high / ln_two.high + 0.5);
    const Wide rest = x - ln_two * Wide{doublings};
    double tail = 1;
    for (int term = 20; term > 5; --term) tail = 1 + tail * rest.high / term;
    Wide sum{tail};
    for (int term = 5; term > 0; --term)
        sum = Wide{1} + sum * rest / Wide{static_cast<double>(term)};
    return std::ldexp(sum.high, static_cast<int>(doublings));
}

/// The sine of `radians` plus that many quarter turns.
double sine_of_turned(double radians, int quarter_turns) {
    if (!std::isfinite(radians)) return not_a_number;
    if (std::abs(radians) > 1e15) radians = std::fmod(radians, 4 * quarter_turn.high);
    const double quarters = std::floor(radians / quarter_turn.high + 0.5);
    const Wide rest = Wide{radians} - quarter_turn * Wide{quarters};
    const auto quadrant = (static_cast<long long>(quarters) + quarter_turns) & 3;
    const double square = rest.high * rest.high;
    const int first = (quadrant & 1) == 0 ? 3 : 2;
    double series = 1;
    for (int power = first + 16; power > first; power -= 2)
        series = 1 - series * square * (1.0 / (power * (power - 1)));
    const double value = first == 3 ? rest.high + (rest.low - rest.high * square * series / 6)
                                    : 1 - (square * series / 2 + rest.high * rest.low);
    return quadrant < 2 ? value : -value;
}

/// Of a ratio from 0 to 1. It starts from 0, or from an eighth of a turn, whichever is nearer.
Wide arctangent(double ratio) {
    const bool is_steep = ratio > 0.4142;
    const Wide slope = is_steep ? exact_sum(ratio, -1) / exact_sum(ratio, 1) : Wide{ratio};
    const double square = slope.high * slope.high;
    double series = 0;
    for (int term = 47; term > 1; term -= 2) series = 1.0 / term - series * square;
    return slope - Wide{slope.high * square * series} + quarter_turn * Wide{is_steep ? 0.5 : 0};
}

}  // namespace

double portable_sin(double radians) {
    return radians == 0 ? radians : sine_of_turned(radians, 0);
}

double portable_cos(double radians) {
    return sine_of_turned(radians, 1);
}

double portable_atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) return not_a_number;
    const double rise = std::abs(y);
    const double run = std::abs(x);
    Wide angle;
    if (rise > run) {
        angle = quarter_turn - arctangent(run / rise);
    } else if (rise > 0) {
        angle = arctangent(rise == run ? 1 : rise / run);
    }
    if (std::signbit(x)) angle = quarter_turn * Wide{2} - angle;
    return std::copysign(angle.high, y);
}

double portable_exp(double x) {
    return std::isnan(x) ? not_a_number : wide_exp({x});
}

double portable_log(double x) {
    if (std::isnan(x) || x < 0) return not_a_number;
    if (x == 0) return -infinity;
    return std::isinf(x) ? x : wide_log(x).high;
}

double portable_log(double x, double base) {
    const auto is_ordinary = [](double value) {
        return std::isfinite(value) && value > 0 && value != 1;
    };
    if (!is_ordinary(x) || !is_ordinary(base)) return portable_log(x) / portable_log(base);
    return (wide_log(x) / wide_log(base)).high;
}

double portable_pow(double x, double y) {
    if (y == 2) return x * x;
    if (y == 0 || x == 1) return 1;
    if (std::isnan(x) || std::isnan(y)) return not_a_number;
    if (y == 0.5 && x > 0) return std::sqrt(x);
    const double size = std::abs(x);
    if (x < 0 && std::isfinite(x) && std::floor(y) != y) return not_a_number;
    const double sign = std::signbit(x) && std::abs(std::fmod(y, 2)) == 1 ? -1 : 1;
    if (size == 1) return sign;
    if (size == 0 || std::isinf(size) || std::abs(y) > 1e30)
        return sign * ((size > 1) == (y > 0) ? infinity : 0);
    return sign * wide_exp(wide_log(size) * Wide{y});
}

}  // namespace lintel
