#pragma once

#include "runhealth/facts/run.hpp"

namespace runhealth {

/// Adds what a stderr file or a per-rank file holds of the job's last attempt.
void merge_companion(Run& run, Run companion);

} // namespace runhealth
