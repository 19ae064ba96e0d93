#pragma once

#include "runhealth/facts/run.hpp"
#include "runhealth/findings/report.hpp"

namespace runhealth {

/// Where steps have no times, takes their rate from the program's closing summary. It follows the checks of
/// progress and timers.
void check_stated_rate(const Run& run, Report& report);

} // namespace runhealth
