#pragma once

namespace lintel {

// The C library's versions of these differ in their last bits from one system to the next. These
// use only the operations that IEEE 754 fixes.

double portable_sin(double radians);
double portable_cos(double radians);
double portable_atan2(double y, double x);
double portable_exp(double x);
double portable_log(double x, double base);
double portable_log(double x);
double portable_pow(double x, double y);

}  // namespace lintel
