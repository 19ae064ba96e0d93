#pragma once

#include "runhealth/facts/run.hpp"

namespace runhealth {

/// Moves a run whose stamps name no zone, and so were read in the reader's, into the job's.
void adopt_zone(Run& run, Millis zone);

/// Two files of one job: each takes from the other the year or the zone that its own stamps do not give.
void align_times(Run& log, Run& companion);

} // namespace runhealth
