#pragma once

#include "runhealth/facts/run.hpp"

namespace runhealth {

/// The time from the run's last sign of work to some later moment.
struct Standstill {
    Line last_sign;
    double seconds = 0;
    /// Longer than the run's own cadence and its phase allow.
    bool is_stall = false;
};

/// Nothing if the log cannot show it. `is_now` says that nothing was written between the log's end and
/// `until`.
std::optional<Standstill> standstill_before(const Run& run, const Attempt& attempt, Time until,
                                            bool is_now = false);

/// For a log without stamps, whose job was stopped by a line in another file: from the date of the one file
/// to that of the other. Nothing unless the line's own time shows that the files have kept their dates.
std::optional<Standstill> standstill_by_dates(const Run& run, const Line& stop);

/// How long a silence that begins at `time` may last before it deserves a warning.
double tolerable_silence(const Run& run, const Attempt& attempt, Time time);

} // namespace runhealth
