#pragma once

#include "runhealth/facts/run.hpp"

namespace runhealth {

struct BlowUp {
    /// `the loss blew up at step 12`.
    std::string what;
    Line line;
};

/// The first value that turned NaN, or passed its limit, and stayed so until the run's last step.
std::optional<BlowUp> lasting_blow_up(const Attempt& attempt);

} // namespace runhealth
