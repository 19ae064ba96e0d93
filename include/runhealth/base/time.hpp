#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace runhealth {

using Millis = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Millis>;

struct Interval {
    Time from;
    Time to;

    [[nodiscard]] bool contains(Time time) const { return from <= time && time <= to; }
};

inline double seconds_between(Time earlier, Time later) {
    return std::chrono::duration<double>(later - earlier).count();
}

inline double epoch_seconds(Time time) {
    return seconds_between(Time{}, time);
}

/// Clamps to three centuries either way, since durations come from untrusted text.
Time plus_seconds(Time time, double seconds);

Time now();

/// How far this machine's zone is ahead of UTC at that moment.
Millis local_offset(Time time);

/// ISO 8601 in local time with its offset: `2026-03-04T10:15:02.417+01:00`.
std::string format_iso(Time time);
std::optional<Time> parse_iso(const std::string& text);

/// Local time in a `strftime` layout.
std::string format_local(Time time, const char* layout = "%T");

/// `2 h 05 min`, `74 s`, `0.31 s`.
std::string format_duration(double seconds);

/// Slurm's `M`, `M:S`, `H:M:S`, `D-H`, `D-H:M` and `D-H:M:S`. No limit gives nothing.
std::optional<double> parse_time_limit(std::string_view text);

/// A duration as programs print it: `12.5`, `12.5s`, `02m05s`, `1d03h`, `04:37` or `1:04:37`.
std::optional<double> parse_duration(std::string_view text);
/// The same in the manner of `number_or_nan`.
double duration_or_nan(std::string_view text);

} // namespace runhealth
