#pragma once

#include "runhealth/diagnosis/finding.hpp"

namespace runhealth {

struct Verdict {
    Status status = Status::unknown;
    std::optional<Cause> cause;
    Suspects suspects;
    /// Why that status, where there is no cause.
    std::string reason;
    std::optional<Line> evidence;
};

/// How one attempt ended. Side evidence and the scheduler's word apply to the last attempt only.
Verdict judge(const Run& run, const Attempt& attempt);

/// The failure that the log itself shows, if it shows one.
std::optional<Finding> failure_in_log(const Run& run, const Attempt& attempt);

/// Success, or how far short of it the log stops.
Verdict ending_without_failure(const Run& run, const Attempt& attempt);

/// Adds the last lines that are not routine, as all there is to show.
void add_unusual_lines(Cause& cause, const std::vector<ContextLine>& lines);

} // namespace runhealth
