#pragma once

#include "runhealth/facts/attempt.hpp"

namespace runhealth {

/// Leaves an old attempt what its summary and goodput need, so that memory stays bounded.
void compact(Attempt& attempt);
/// For stamps whose year turns out to be another.
void shift_times(Attempt& attempt, Millis by);

} // namespace runhealth
