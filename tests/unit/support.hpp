#pragma once

#include "in_memory.hpp"

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace runhealth {

inline bool is_near(std::optional<double> value, double wanted, double tolerance = 1e-6) {
    return value && std::fabs(*value - wanted) <= tolerance;
}

/// A stamp `seconds` after 10:00 on 4 March 2026.
inline std::string at(int seconds) {
    return fmt::format("2026-03-04T{:02}:{:02}:{:02}: ", 10 + seconds / 3600, seconds / 60 % 60,
                       seconds % 60);
}

/// Steps `first` to `last` of 100, one in each second, so that step n is at `at(n)`.
inline std::string steps(int first, int last) {
    std::string log;
    for (int step = first; step <= last; ++step) {
        log += fmt::format("{}0: step {} of 100\n", at(step), step);
    }
    return log;
}

inline std::string killed(int seconds, std::string_view reason) {
    return fmt::format("{}slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT {} {}***\n", at(seconds),
                       at(seconds).substr(0, 19), reason);
}

/// The status, or the kind of the cause and the line that it quotes first: `hang@12`.
inline std::string verdict_of(const Report& report) {
    return report.cause
               ? fmt::format("{}@{}", name_of(report.cause->kind), report.cause->evidence.front().line)
               : std::string(name_of(report.status));
}

inline std::string verdict_of(std::string_view log) {
    return verdict_of(report_of(log));
}

/// The level of a check, or `absent`.
inline std::string level_of(const Report& report, const std::string& key) {
    const auto found = std::ranges::find(report.checks, key, &Check::key);
    return found == report.checks.end() ? "absent" : std::string(name_of(found->level));
}

} // namespace runhealth
