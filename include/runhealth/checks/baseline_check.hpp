#pragma once

#include "runhealth/measures/changes.hpp"

namespace runhealth {

/// Gives a finished report its `baseline` and the check that sums it up. Neither report may be masked yet.
void check_baseline(const Run& run, Report& report, const Analysed& good);

} // namespace runhealth
