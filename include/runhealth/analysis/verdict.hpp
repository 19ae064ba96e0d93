#pragma once

#include "runhealth/model/report.hpp"
#include "runhealth/model/run.hpp"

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

} // namespace runhealth
