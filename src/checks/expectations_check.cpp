#include "runhealth/base/text.hpp"
#include "runhealth/checks/checks.hpp"

#include <fmt/format.h>

#include <cmath>

namespace runhealth {

void check_expectations(const Run& run, Report& report) {
    for (const auto& [name, expected] : run.settings.expectations) {
        // Around a reference of zero, the fractions are amounts.
        const double scale = expected.reference == 0 ? 1 : std::fabs(expected.reference);
        const double low = expected.lower ? expected.reference + *expected.lower * scale : -HUGE_VAL;
        const double high = expected.upper ? expected.reference + *expected.upper * scale : HUGE_VAL;
        const auto range = !expected.upper   ? "at least " + format_number(low)
                           : !expected.lower ? "at most " + format_number(high)
                                             : format_number(low) + " to " + format_number(high);
        Check check{"expect." + name, "Expected", Level::info,
                    fmt::format("{} should be {}, but the log does not give it", name, range)};
        if (const auto value = report.stat(name)) {
            const double rounding = scale * 1e-12;
            check.level = *value >= low - rounding && *value <= high + rounding ? Level::ok : Level::fail;
            check.headline = fmt::format("{} is {}, and should be {}", name, format_number(*value), range);
        }
        report.checks.push_back(std::move(check));
    }
}

} // namespace runhealth
